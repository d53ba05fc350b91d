#include "tests/support/unit.h"

#include <string.h>

#include "memcheck-lite/model/pages.h"
#include "memcheck-lite/model/shadow.h"

enum { SPACE = 1 << 20, ROUNDS = 4000 };

static uint64_t random_length(uint64_t *seed, uint64_t start)
{
    return min_u64(random_below(seed, (uint64_t)1 << random_below(seed, 20)), SPACE - start);
}

static void compare_with_bytes(uint64_t direct_limit)
{
    static bool forbidden[SPACE];
    Shadow shadow = {(uint8_t *)pages_map(SPACE), .direct_limit = direct_limit};
    uint64_t seed = direct_limit;

    memset(forbidden, 0, sizeof forbidden);
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t start = random_below(&seed, SPACE), length = random_length(&seed, start);
        bool forbids = random_below(&seed, 2);
        (forbids ? shadow_forbid : shadow_allow)(&shadow, start, length);
        memset(forbidden + start, forbids, length);

        start -= min_u64(start, random_below(&seed, 64));
        length = random_length(&seed, start);
        const bool *first = memchr(forbidden + start, true, length);
        uint64_t allowed = first ? (uint64_t)(first - forbidden) - start : length;
        assert_int_equal(shadow_allowed_length(&shadow, start, length), allowed);
        assert_int_equal(shadow_allows(&shadow, start, length), !first);
    }
    KEEP(shadow);
}

TEST(a_direct_shadow_agrees_with_a_byte_array)
{
    compare_with_bytes(SPACE);
}

TEST(a_sparse_shadow_agrees_with_a_byte_array)
{
    compare_with_bytes(0);
}

TEST(ranges_may_cross_from_the_direct_part_to_the_sparse_one)
{
    compare_with_bytes(SPACE / 2);
}

TEST(allowing_a_huge_range_clears_exactly_that)
{
    uint64_t size = 64 << 20;
    Shadow shadow = {(uint8_t *)pages_map(size / 8 + PAGE_BYTES), .direct_limit = size};

    shadow_forbid(&shadow, 0, size);
    shadow_allow(&shadow, 1001, size - 2002);
    assert_false(shadow_allows(&shadow, 1000, 1));
    assert_int_equal(shadow_allowed_length(&shadow, 1001, size - 1001), size - 2002);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_direct_shadow_agrees_with_a_byte_array),
        cmocka_unit_test(a_sparse_shadow_agrees_with_a_byte_array),
        cmocka_unit_test(ranges_may_cross_from_the_direct_part_to_the_sparse_one),
        cmocka_unit_test(allowing_a_huge_range_clears_exactly_that),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
