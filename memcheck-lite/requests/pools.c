#include "memcheck-lite/requests/pools.h"

#include <valgrind.h>

#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/state/custom_blocks.h"

typedef struct {
    BlockSet blocks;
    uint64_t redzone;
    bool is_zeroed, frees_inner_blocks;
} Pool;

static const Range EVERYWHERE = {0, UINT64_MAX};

static Map pools; // By the address that the program knows each by.

static void report_bad_pool(ThreadId thread, uint64_t anchor)
{
    errors_report(thread, (Problem){PROBLEM_POOL, .address = anchor});
}

static void create(ThreadId thread, uint64_t anchor, uint64_t redzone, bool is_zeroed,
                   uint64_t flags)
{
    if (map_get(&pools, anchor, 0)) {
        report_bad_pool(thread, anchor);
        return;
    }
    Pool *pool = host_alloc(sizeof *pool);
    pool->redzone = redzone;
    pool->is_zeroed = is_zeroed;
    pool->frees_inner_blocks = flags & VALGRIND_MEMPOOL_AUTO_FREE;
    map_put(&pools, anchor, 0, pool);
}

static void destroy(ThreadId thread, Pool *pool, uint64_t anchor)
{
    if (pool->frees_inner_blocks) {
        MAP_FOR_EACH (entry, pool->blocks.by_start)
            custom_blocks_free_within(thread, &custom_blocks_unpooled,
                                      custom_blocks_range(&pool->blocks, entry->first));
    }
    custom_blocks_free_within(thread, &pool->blocks, EVERYWHERE);
    map_free(&pool->blocks.by_start);
    host_free(map_remove(&pools, anchor, 0));
}

static void free_block(ThreadId thread, Pool *pool, uint64_t start)
{
    if (pool->frees_inner_blocks)
        custom_blocks_free_within(thread, &custom_blocks_unpooled,
                                  custom_blocks_range(&pool->blocks, start));
    if (!custom_blocks_free(thread, &pool->blocks, start, pool->redzone))
        errors_report(thread, problem_of_free(start));
}

static void serve_existing(ThreadId thread, Pool *pool, const UWord *arguments)
{
    Range range = {arguments[2], arguments[2] + arguments[3]};

    switch (arguments[0]) {
    case VG_USERREQ__DESTROY_MEMPOOL:
        destroy(thread, pool, arguments[1]);
        break;
    case VG_USERREQ__MEMPOOL_ALLOC:
        custom_blocks_add(thread, &pool->blocks, range, pool->redzone, pool->is_zeroed);
        break;
    case VG_USERREQ__MEMPOOL_FREE:
        free_block(thread, pool, arguments[2]);
        break;
    case VG_USERREQ__MEMPOOL_TRIM:
        custom_blocks_trim(thread, &pool->blocks, range);
        break;
    case VG_USERREQ__MOVE_MEMPOOL:
        map_put(&pools, arguments[2], 0, map_remove(&pools, arguments[1], 0));
        break;
    default:
        range = (Range){arguments[3], arguments[3] + arguments[4]};
        if (!custom_blocks_move(&pool->blocks, arguments[2], range))
            errors_report(thread, problem_of_free(arguments[2]));
    }
}

bool pools_serve(ThreadId thread, const UWord *arguments, UWord *result)
{
    if (arguments[0] < VG_USERREQ__CREATE_MEMPOOL || arguments[0] > VG_USERREQ__MEMPOOL_EXISTS)
        return false;
    Pool *pool = map_get(&pools, arguments[1], 0);
    if (arguments[0] == VG_USERREQ__MEMPOOL_EXISTS)
        *result = pool != NULL;
    else if (arguments[0] == VG_USERREQ__CREATE_MEMPOOL)
        create(thread, arguments[1], arguments[2], arguments[3], arguments[4]);
    else if (pool)
        serve_existing(thread, pool, arguments);
    else
        report_bad_pool(thread, arguments[1]);
    return true;
}
