#include "memcheck-lite/errors/describe.h"

#include "memcheck-lite/state/custom_blocks.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/unwind.h"
#include "plugin/symbols.h"

typedef struct {
    uint64_t start, size;
    const char *name; // NULL once it is forgotten.
    StackId stack;
} NamedRange;

static ARRAY(NamedRange) named_ranges; // By handle.
static ARRAY(uint64_t) unused_handles;

uint64_t describe_name_range(uint64_t start, uint64_t size, const char *name, StackId stack)
{
    if (!unused_handles.count) {
        ARRAY_PUSH(unused_handles, named_ranges.count);
        ARRAY_PUSH(named_ranges, (NamedRange){0});
    }
    uint64_t handle = unused_handles.items[--unused_handles.count];
    named_ranges.items[handle] = (NamedRange){start, size, symbols_intern(name)->text, stack};
    return handle;
}

bool describe_forget_range(uint64_t handle)
{
    if (handle >= named_ranges.count || !named_ranges.items[handle].name)
        return false;
    named_ranges.items[handle].name = NULL;
    ARRAY_PUSH(unused_handles, handle);
    return true;
}

static void describe_range(uint64_t address, NamedRange range, BlockKind kind, AddrInfo *place)
{
    place->tag = Addr_Block;
    place->Addr.Block.block_kind = kind;
    place->Addr.Block.block_desc = range.name;
    place->Addr.Block.block_szB = range.size;
    place->Addr.Block.rwoffset = (PtrdiffT)(address - range.start);
    place->Addr.Block.allocated_at = unwind_context(range.stack);
    place->Addr.Block.freed_at = VG_(null_ExeContext)();
    VG_(initThreadInfo)(&place->Addr.Block.alloc_tinfo);
}

static void describe_block(uint64_t address, Block block, AddrInfo *place)
{
    bool is_freed = block.record->state != BLOCK_LIVE;
    bool drops_allocation = is_freed && settings.kept_stacks == KEEP_ALLOC_THEN_FREE;
    NamedRange range = {block.start, block.size, "block",
                        drops_allocation ? 0 : block.record->allocated_at};

    describe_range(address, range, is_freed ? Block_Freed : Block_Mallocd, place);
    if (block.record->state == BLOCK_FREED)
        place->Addr.Block.freed_at = unwind_context(block.record->freed_at);
}

void describe_address(uint64_t address, AddrInfo *place)
{
    uint64_t margin = heap.settings.redzone;

    *place = (AddrInfo){.tag = Addr_Undescribed};
    ARRAY_FOR_EACH (range, named_ranges) {
        if (range->name && address + margin - range->start < range->size + 2 * margin) {
            describe_range(address, *range, Block_UserG, place);
            return;
        }
    }
    Block block = custom_blocks_near(address);
    if (!block.record)
        block = heap_block_near(&heap, address);
    if (block.record)
        describe_block(address, block, place);
    else
        VG_(describe_addr)(VG_(current_DiEpoch)(), address, place);
}

void describe_print(uint64_t address)
{
    AddrInfo place;

    describe_address(address, &place);
    VG_(pp_addrinfo)(address, &place);
    VG_(clear_addrinfo)(&place);
}
