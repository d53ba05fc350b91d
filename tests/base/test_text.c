#include "tests/support/unit.h"

#include "base/host.h"
#include "base/text.h"

TEST(prefixes_and_equality)
{
    assert_string_equal(text_after("--tool=x", "--tool"), "=x");
    assert_null(text_after("--to", "--tool"));
    assert_true(text_equals("", ""));
    assert_false(text_equals("ab", "a"));
    assert_false(text_equals("a", "ab"));
}

TEST(joining_stops_at_the_first_null)
{
    char *joined = text_join("a", "", "bc", NULL, "d", NULL);

    assert_string_equal(joined, "abc");
    host_free(joined);
}

static void assert_reads(const char *text, uint64_t expected, const char *rest)
{
    uint64_t value;

    assert_true(text_read_number(&text, &value));
    assert_int_equal(value, expected);
    assert_string_equal(text, rest);
}

TEST(numbers_are_read_up_to_64_bits)
{
    assert_reads("0", 0, "");
    assert_reads("12ab", 12, "ab");
    assert_reads("0xfFg", 255, "g");
    assert_reads("18446744073709551615,", UINT64_MAX, ",");
}

TEST(a_bad_number_leaves_the_cursor_alone)
{
    static const char *const texts[] = {
        "", "-1", " 1", "0x", "18446744073709551616", "0x10000000000000000"};

    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const char *cursor = texts[i];
        assert_false(text_read_number(&cursor, &(uint64_t){0}));
        assert_ptr_equal(cursor, texts[i]);
    }
}

TEST(numbers_are_printed)
{
    assert_string_equal(text_decimal(0).text, "0");
    assert_string_equal(text_hexadecimal(UINT64_MAX).text, "0xffffffffffffffff");
    assert_string_equal(text_grouped(999).text, "999");
    assert_string_equal(text_grouped(1000).text, "1,000");
    assert_string_equal(text_grouped(UINT64_MAX).text, "18,446,744,073,709,551,615");
}

TEST(percentages_round_to_nearest)
{
    assert_string_equal(text_percentage(2, 3, 1).text, "66.7%");
    assert_string_equal(text_percentage(1, 3, 2).text, "33.33%");
    assert_string_equal(text_percentage(1, 10000, 2).text, "0.01%");
    assert_string_equal(text_percentage(5, 0, 1).text, "0.0%");
    assert_string_equal(text_percentage(UINT64_MAX, UINT64_MAX, 1).text, "100.0%");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prefixes_and_equality),
        cmocka_unit_test(joining_stops_at_the_first_null),
        cmocka_unit_test(numbers_are_read_up_to_64_bits),
        cmocka_unit_test(a_bad_number_leaves_the_cursor_alone),
        cmocka_unit_test(numbers_are_printed),
        cmocka_unit_test(percentages_round_to_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
