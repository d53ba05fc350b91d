#include "tests/support/unit.h"

#include <string.h>

#include "memcheck-lite/model/leak_search.h"
#include "tests/memcheck-lite/fresh_heap.h"

enum { NODES = 40, ROOT = NODES, POINTERS = 3, VIRTUAL_TABLE = 0x7ab1e0 };

static bool always(uint64_t address UNUSED)
{
    return true;
}

static bool is_virtual_table(uint64_t address)
{
    return address == VIRTUAL_TABLE;
}

static const AddressSpace space = {always, is_virtual_table, NULL};

typedef bool Paths[NODES + 1][NODES + 1];

static void close_transitively(Paths paths)
{
    for (int via = 0; via <= NODES; via++)
        for (int from = 0; from <= NODES; from++)
            for (int to = 0; to <= NODES; to++)
                paths[from][to] |= paths[from][via] && paths[via][to];
}

static void link_randomly(uint64_t *seed, const Block *blocks, Paths by_start, Paths by_any)
{
    for (int from = 0; from <= NODES; from++) {
        for (int slot = 0; slot < POINTERS; slot++) {
            uint64_t to = random_below(seed, from == ROOT ? NODES : 3 * NODES);
            bool is_interior = !random_below(seed, 4);
            if (to >= NODES)
                continue;
            ((uint64_t *)blocks[from].start)[slot] = blocks[to].start + is_interior;
            by_any[from][to] = true;
            by_start[from][to] |= !is_interior;
        }
    }
    close_transitively(by_start);
    close_transitively(by_any);
}

// A lost block leads its group unless another leader has a path to it.
static void check_lost(const Block *blocks, int node, Paths by_any)
{
    int leaders = 0;

    for (int other = 0; other < NODES; other++)
        leaders += other != node && blocks[other].record->leak_kind == LEAK_DEFINITE &&
                   by_any[other][node];
    assert_int_equal(blocks[node].record->leak_kind, leaders ? LEAK_INDIRECT : LEAK_DEFINITE);
}

TEST(random_graphs_are_classified_as_their_paths_say)
{
    Heap *heap = fresh_heap(0);

    for (uint64_t round = 0; round < 200; round++) {
        uint64_t seed = round, roots[POINTERS] = {0}, indirect = 0, led = 0;
        Block blocks[NODES + 1] = {[ROOT] = {NULL, (uintptr_t)roots, sizeof roots}};
        Paths by_start = {0}, by_any = {0};
        LeakSearch search = {heap, .space = &space};

        for (int node = 0; node < NODES; node++)
            blocks[node] =
                heap_allocate(heap, sizeof roots + random_below(&seed, 99), 0, 0, SPACING_CLOSE);
        link_randomly(&seed, blocks, by_start, by_any);
        leak_search_begin(&search);
        leak_search_add_roots(&search, (Range){(uintptr_t)roots, (uintptr_t)roots + sizeof roots});
        leak_search_finish(&search);

        for (int node = 0; node < NODES; node++) {
            LeakKind kind = blocks[node].record->leak_kind;
            if (by_any[ROOT][node])
                assert_int_equal(kind, by_start[ROOT][node] ? LEAK_REACHABLE : LEAK_POSSIBLE);
            else
                check_lost(blocks, node, by_any);
            indirect += kind == LEAK_INDIRECT ? blocks[node].size : 0;
            led += leak_search_indirect_bytes(&search, blocks[node]);
        }
        assert_int_equal(led, indirect);
        for (int node = 0; node < NODES; node++)
            heap_release(heap, blocks[node], 0);
        leak_search_free(&search);
    }
}

TEST(each_heuristic_knows_its_layout_and_no_other)
{
    static const struct {
        uint64_t words[6], offset;
        Heuristic expected;
    } layouts[] = {
        {{5, 23}, 24, HEURISTIC_STD_STRING},
        {{24, 23}, 24, HEURISTIC_NONE},
        {{40}, 8, HEURISTIC_LENGTH_64},
        {{5}, 8, HEURISTIC_NEW_ARRAY},
        {{7}, 8, HEURISTIC_NONE},
        {{5}, 16, HEURISTIC_NONE},
        {{VIRTUAL_TABLE, 0, VIRTUAL_TABLE}, 16, HEURISTIC_MULTIPLE_INHERITANCE},
        {{VIRTUAL_TABLE, 0, 1}, 16, HEURISTIC_NONE},
    };

    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        Block block = {NULL, (uintptr_t)layouts[i].words, sizeof layouts[i].words};
        uint64_t pointer = block.start + layouts[i].offset;
        assert_int_equal(heuristic_for(block, pointer, ~0U, &space), layouts[i].expected);
        assert_int_equal(heuristic_for(block, pointer, 0, &space), HEURISTIC_NONE);
    }
}

static Heuristic judge_table(uint8_t *bytes, size_t size, size_t offset)
{
    Block block = {NULL, (uintptr_t)bytes, size};

    return heuristic_for(block, block.start + offset, 1 << HEURISTIC_SWISS_TABLE, &space);
}

TEST(a_swiss_table_is_known_by_its_size_and_its_control_bytes)
{
    enum { DATA = 128, EMPTY = 0xff, DELETED = 0x80, HASH = 0x2a };
    uint8_t bytes[DATA + 64 + 16 + 1], *control = bytes + DATA;

    for (size_t group = 8; group <= 16; group *= 2) {
        for (size_t buckets = 4; buckets <= 64; buckets *= 2) {
            size_t size = DATA + buckets + group;
            uint8_t *copy = control + max_u64(buckets, group);
            memset(bytes, EMPTY, sizeof bytes);
            control[0] = copy[0] = HASH;
            control[2] = copy[2] = DELETED;
            assert_int_equal(judge_table(bytes, size, DATA), HEURISTIC_SWISS_TABLE);
            assert_int_equal(judge_table(bytes, size + 1, DATA), HEURISTIC_NONE);
            assert_int_equal(judge_table(bytes, size, DATA - 1), HEURISTIC_NONE);
            copy[0] = HASH + 1;
            assert_int_equal(judge_table(bytes, size, DATA), HEURISTIC_NONE);
            control[0] = copy[0] = DELETED + 1;
            assert_int_equal(judge_table(bytes, size, DATA), HEURISTIC_NONE);
            memset(bytes, 0, sizeof bytes);
            assert_int_equal(judge_table(bytes, size, DATA), HEURISTIC_NONE);
        }
    }
}

TEST(a_custom_block_is_not_kept_alive_by_the_memory_that_holds_it)
{
    Heap *heap = fresh_heap(0);
    Block arena = heap_allocate(heap, 256, 0, 0, SPACING_CLOSE),
          child = heap_allocate(heap, 24, 0, 0, SPACING_CLOSE);
    BlockRecord record = {.state = BLOCK_LIVE};
    LeakSearch search = {heap, .space = &space};

    ARRAY_PUSH(search.custom_blocks, (Block){&record, arena.start + 64, WORD_BYTES});
    memcpy((char *)arena.start + 64, &child.start, WORD_BYTES);
    leak_search_begin(&search);
    leak_search_add_root(&search, arena.start);
    leak_search_finish(&search);
    assert_int_equal(record.leak_kind, LEAK_DEFINITE);
    assert_int_equal(child.record->leak_kind, LEAK_INDIRECT);
    leak_search_free(&search);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_graphs_are_classified_as_their_paths_say),
        cmocka_unit_test(each_heuristic_knows_its_layout_and_no_other),
        cmocka_unit_test(a_swiss_table_is_known_by_its_size_and_its_control_bytes),
        cmocka_unit_test(a_custom_block_is_not_kept_alive_by_the_memory_that_holds_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
