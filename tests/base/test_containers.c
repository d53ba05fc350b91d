#include "tests/support/unit.h"

#include <string.h>

#include "base/array.h"
#include "base/names.h"
#include "base/text.h"

TEST(array_keeps_its_items_as_it_grows)
{
    ARRAY(size_t) array = {0};
    size_t visited = 0;

    ARRAY_FOR_EACH (item, array)
        fail();
    for (size_t i = 0; i < 1000; i++)
        ARRAY_PUSH(array, i * i);
    ARRAY_FOR_EACH (item, array) {
        assert_int_equal(*item, visited * visited);
        visited++;
    }
    assert_int_equal(visited, 1000);
    ARRAY_FREE(array);
    assert_int_equal(array.count, 0);
}

TEST(arena_blocks_are_zeroed_aligned_and_apart)
{
    static const size_t sizes[] = {1, 7, 8, 40000, 40000, 200000, 3};
    unsigned char *blocks[COUNT_OF(sizes)];
    Arena arena = {0};

    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        blocks[i] = arena_alloc(&arena, sizes[i]);
        assert_int_equal((uintptr_t)blocks[i] % 8, 0);
        for (size_t byte = 0; byte < sizes[i]; byte++) {
            assert_int_equal(blocks[i][byte], 0);
            blocks[i][byte] = (unsigned char)(i + 1);
        }
    }
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        assert_int_equal(blocks[i][sizes[i] - 1], i + 1);
    arena_free(&arena);
}

enum { FIRST_KEYS = 97, SECOND_KEYS = 3 };
typedef void *Table[FIRST_KEYS][SECOND_KEYS];

static void assert_map_equals(const Map *map, Table table)
{
    size_t expected = 0, visited = 0;

    for (size_t first = 0; first < FIRST_KEYS; first++) {
        for (size_t second = 0; second < SECOND_KEYS; second++) {
            assert_ptr_equal(map_get(map, first, second), table[first][second]);
            expected += table[first][second] != NULL;
        }
    }
    MAP_FOR_EACH (entry, *map)
        visited++;
    assert_int_equal(visited, expected);
    assert_int_equal(map->count, expected);
}

TEST(map_agrees_with_a_table_under_random_changes)
{
    static char values[100];
    Table table = {0};
    Map map = {0};
    uint64_t seed = 1;

    assert_null(map_remove(&map, 0, 0));
    for (int step = 0; step < 5000; step++) {
        uint64_t first = random_below(&seed, FIRST_KEYS), second = random_below(&seed, SECOND_KEYS);
        uint64_t action = random_below(&seed, sizeof values);
        if (action < 65) {
            table[first][second] = &values[action];
            map_put(&map, first, second, &values[action]);
        } else if (action < 98) {
            assert_ptr_equal(map_remove(&map, first, second), table[first][second]);
            table[first][second] = NULL;
        } else {
            uint64_t length = random_below(&seed, FIRST_KEYS - first);
            map_remove_range(&map, first, length);
            memset(table[first], 0, length * sizeof table[0]);
        }
        assert_map_equals(&map, table);
    }
    map_free(&map);
}

TEST(equal_texts_share_a_name)
{
    NameTable table = {0};

    for (int pass = 0; pass < 2; pass++) {
        for (uint64_t i = 0; i < 2000; i++) {
            NumberText text = text_decimal(i * i * i * i);
            const Name *name = names_intern(&table, text.text);
            assert_int_equal(name->id, i + 1);
            assert_string_equal(name->text, text.text);
        }
    }
    assert_string_equal(names_intern(&table, "")->text, "");
    names_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(array_keeps_its_items_as_it_grows),
        cmocka_unit_test(arena_blocks_are_zeroed_aligned_and_apart),
        cmocka_unit_test(map_agrees_with_a_table_under_random_changes),
        cmocka_unit_test(equal_texts_share_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
