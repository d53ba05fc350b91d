#include "callcount/amd64/mix_counters.h"

#include "callcount/amd64/routines.h"
#include "callcount/events.h"

static NearJump write_bypass(Encoder *out, const void *data)
{
    const Mix *mix = data;

    encode_memory_with_constant(out, COMPARE, BYTE,
                                memory_at(tree_node_tally(&tracker.tree, mix->group->function)),
                                MIXES_COUNT_FROM);
    return encode_branch(out, IF_BELOW, NULL);
}

static void follow(Encoder *out, Register pointer, size_t offset)
{
    encode_load(out, QWORD, pointer, memory_from(pointer, (int64_t)offset));
}

// path_mixes_counter, for the running path and a counter that exists.
static Memory write_search(Encoder *out, Register pointer, const void *missed, const void *data)
{
    const Mix *mix = data;
    uint32_t index = mix->group->index;

    encode_load(out, QWORD, pointer, memory_at(&routines_stack.top));
    follow(out, pointer, offsetof(Frame, node));
    if (index) {
        encode_memory_with_constant(out, COMPARE, DWORD,
                                    memory_from(pointer, offsetof(Node, mixes.other_count)),
                                    (int32_t)index);
        encode_branch(out, IF_BELOW, missed);
        follow(out, pointer, offsetof(Node, mixes.others));
        follow(out, pointer, (index - 1) * sizeof(MixCounters *));
    } else {
        follow(out, pointer, offsetof(Node, mixes.first));
    }
    encode_memory_with_constant(out, COMPARE, QWORD,
                                memory_from(pointer, offsetof(MixCounters, group_id)),
                                (int32_t)mix->group->id);
    encode_branch(out, IF_NOT_EQUAL, missed);
    return memory_from(
        pointer, (int64_t)(offsetof(MixCounters, executions) + mix->place * sizeof(uint64_t)));
}

const SecondCounters mix_counters = {write_bypass, write_search, on_mix};
