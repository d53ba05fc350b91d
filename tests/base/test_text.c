#include "tests/support/unit.h"

#include "base/host.h"
#include "base/source_kinds.h"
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

TEST(only_well_formed_characters_are_read)
{
    static const char *const malformed[] = {"\x80",         "\xc0\xaf",         "\xe2\x82",
                                            "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xff"};
    uint32_t code;

    assert_int_equal(text_read_character("a", &code), 1);
    assert_int_equal(text_read_character("\xf4\x8f\xbf\xbf", &code), 4);
    assert_int_equal(code, 0x10ffff);
    for (size_t i = 0; i < COUNT_OF(malformed); i++)
        assert_int_equal(text_read_character(malformed[i], &code), 0);
}

TEST(a_system_library_lies_in_a_folder_named_lib)
{
    assert_true(object_is_system_library("/lib/x86_64-linux-gnu/libc.so.6"));
    assert_true(object_is_system_library("/usr/lib64/libc.so.6"));
    assert_false(object_is_system_library("/library/build/libown.so"));
    assert_false(object_is_system_library("/usr/local/lib/libown.so"));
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
        cmocka_unit_test(only_well_formed_characters_are_read),
        cmocka_unit_test(a_system_library_lies_in_a_folder_named_lib),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
