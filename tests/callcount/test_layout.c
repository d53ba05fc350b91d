#include "tests/support/unit.h"

#include <string.h>

#include "callcount/model/layout.h"

#define HALF(value) (uint8_t)(value), (uint8_t)((value) >> 8)
#define WORD(value) HALF((uint32_t)(value)), HALF((uint32_t)(value) >> 16)
#define LONG(value) WORD(value), WORD(0)
#define ZEROS_8 LONG(0)
#define ZEROS_24 ZEROS_8, ZEROS_8, ZEROS_8

enum { SEGMENTS = 64, SECTIONS = 120, NAMES = 312, FRAMES = 332, FRAMES_SIZE = 80 };
enum { BASE = 0x400000, FRAMES_ADDRESS = BASE + FRAMES };

#define SECTION(name, address, offset, size) \
    WORD(name), WORD(1), ZEROS_8, LONG(address), LONG(offset), LONG(size), ZEROS_24

// An entry at OFFSET in the section, with three bytes of instructions.
#define FDE(offset, start, size, ...)                                                       \
    WORD(16), WORD((offset) + 4), WORD((start)-FRAMES_ADDRESS - (offset)-8), WORD(size), 0, \
        __VA_ARGS__

// clang-format off
static const uint8_t elf[] = {
    0x7f, 'E', 'L', 'F', 2, 1, 1, 0, ZEROS_8, HALF(2), HALF(62), WORD(1), ZEROS_8, LONG(SEGMENTS),
    LONG(SECTIONS), WORD(0), HALF(64), HALF(56), HALF(1), HALF(64), HALF(3), HALF(0),

    WORD(1), WORD(5), LONG(0), LONG(BASE), LONG(BASE), LONG(0x2000), LONG(0x2000), LONG(0x1000),

    SECTION(0, 0, NAMES, 20),
    SECTION(1, BASE + 0x800, 0x800, 0x40),
    SECTION(10, FRAMES_ADDRESS, FRAMES, FRAMES_SIZE),
    0, '.', 'p', 'l', 't', '.', 's', 'e', 'c', 0, '.', 'e', 'h', '_', 'f', 'r', 'a', 'm', 'e', 0,

    WORD(16), WORD(0), 1, 'z', 'R', 0, 1, 0x78, 16, 1, 0x1b, 0, 0, 0,
    FDE(20, BASE + 0x1000, 0x30, 0x41, 0x0e, 16), // The frame starts after one byte.
    FDE(40, BASE + 0x900, 0x10, 0, 0, 0),
    FDE(60, BASE + 0x1100, 0x20, 0x0e, 16, 0),    // It is there from the start.
};
// clang-format on

// From a copy of just that size, so that the sanitizer sees a read beyond it.
static Layout layout_of(const uint8_t *bytes, size_t size)
{
    Layout layout = {0};
    void *copy = memcpy(host_alloc(size + !size), bytes, size);

    layout_read(&layout, (Bytes){copy, size});
    host_free(copy);
    return layout;
}

static void assert_extent(Extent extent, uint64_t start, uint64_t size, CodeKind kind,
                          uint64_t possible_owner)
{
    assert_int_equal(extent.start, BASE + start);
    assert_int_equal(extent.end, BASE + start + size);
    assert_int_equal(extent.kind, kind);
    assert_int_equal(extent.possible_owner, possible_owner);
}

TEST(finds_stubs_functions_and_cold_parts)
{
    Layout layout = layout_of(elf, sizeof elf);

    assert_int_equal(elf_address_of(&layout.segments, 0x1fff), BASE + 0x1fff);
    assert_int_equal(elf_address_of(&layout.segments, 0x2000), 0x2000);
    assert_int_equal(layout.stubs.count, 1);
    assert_extent(layout.stubs.items[0], 0x800, 0x40, CODE_STUB, 0);
    assert_int_equal(layout.functions.count, 3);
    assert_extent(layout.functions.items[0], 0x1000, 0x30, CODE_FUNCTION, 0);
    assert_extent(layout.functions.items[1], 0x900, 0x10, CODE_FUNCTION, BASE + 0x1000);
    assert_extent(layout.functions.items[2], 0x1100, 0x20, CODE_FRAGMENT, 0);
    KEEP(layout);
}

TEST(a_file_cut_short_gives_no_functions)
{
    for (size_t size = 0; size < sizeof elf; size++) {
        Layout layout = layout_of(elf, size);
        assert_int_equal(layout.functions.count, 0);
        KEEP(layout);
    }
}

TEST(a_damaged_file_gives_no_empty_functions)
{
    uint64_t seed = 1;

    for (int round = 0; round < 20000; round++) {
        uint8_t bytes[sizeof elf];
        memcpy(bytes, elf, sizeof elf);
        for (int i = 0; i < 3; i++)
            bytes[random_below(&seed, sizeof elf)] = (uint8_t)random_next(&seed);
        Layout layout = layout_of(bytes, sizeof bytes);
        ARRAY_FOR_EACH (function, layout.functions)
            assert_true(function->start < function->end);
        KEEP(layout);
    }
}

TEST(finds_the_extent_of_an_address)
{
    Extent items[] = {{.start = 10, .end = 20}, {.start = 20, .end = 25}, {.start = 40, .end = 41}};
    ExtentList extents = {items, COUNT_OF(items), COUNT_OF(items)};

    assert_null(extents_find(&extents, 9));
    assert_ptr_equal(extents_find(&extents, 19), &items[0]);
    assert_ptr_equal(extents_find(&extents, 20), &items[1]);
    assert_null(extents_find(&extents, 25));
    assert_ptr_equal(extents_find(&extents, 40), &items[2]);
    assert_null(extents_find(&extents, 41));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_stubs_functions_and_cold_parts),
        cmocka_unit_test(a_file_cut_short_gives_no_functions),
        cmocka_unit_test(a_damaged_file_gives_no_empty_functions),
        cmocka_unit_test(finds_the_extent_of_an_address),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
