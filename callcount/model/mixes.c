#include "callcount/model/mixes.h"

static MixCounters no_counters;

void mixes_add_instruction(Mixes *table, const InlinedCall *call)
{
    if (!call)
        return;
    ARRAY_FOR_EACH (share, table->draft) {
        if (share->chain == call->chain) {
            share->instructions++;
            return;
        }
    }
    ARRAY_PUSH(table->draft, (ChainShare){call->chain, 1});
}

static MixGroup *group_with_room(Mixes *table, const Function *function)
{
    MixGroup *last = map_get(&table->open_groups, function->id, 0);

    if (last && last->count < MIXES_PER_GROUP)
        return last;
    MixGroup *group = arena_alloc(&table->arena, sizeof *group);

    ARRAY_PUSH(table->groups, group);
    *group =
        (MixGroup){function, (uint32_t)table->groups.count, .index = last ? last->index + 1 : 0};
    map_put(&table->open_groups, function->id, 0, group);
    return group;
}

const Mix *mixes_end_block(Mixes *table, const Function *function)
{
    Mix *mix = NULL;

    ARRAY_FOR_EACH (share, table->draft) {
        const Mix *rest = mix;
        mix = map_obtain(&table->mixes, rest ? (uintptr_t)rest : (uintptr_t)function,
                         share->instructions << 32 | share->chain->id, &table->arena, sizeof *mix);
        mix->share = *share;
        mix->rest = rest;
    }
    table->draft.count = 0;
    if (mix && !mix->group) {
        MixGroup *group = group_with_room(table, function);
        mix->group = group;
        mix->place = group->count;
        group->mixes[group->count++] = mix;
    }
    return mix;
}

PathMixes path_mixes_new(void)
{
    return (PathMixes){.first = &no_counters};
}

static MixCounters *counters_at(const PathMixes *path, uint32_t index)
{
    return index ? path->others[index - 1] : path->first;
}

void path_mixes_zero(PathMixes *path)
{
    for (uint32_t i = 0; i <= path->other_count; i++)
        *counters_at(path, i) = (MixCounters){.group_id = counters_at(path, i)->group_id};
}

// The old list stays in the arena. All of them together are no longer than the last.
static void lengthen(PathMixes *path, Arena *arena, uint32_t least_count)
{
    uint32_t count = (uint32_t)max_u64(least_count, 2 * (uint64_t)path->other_count);
    MixCounters **others = arena_alloc(arena, count * sizeof(MixCounters *));

    for (uint32_t i = 0; i < count; i++)
        others[i] = i < path->other_count ? path->others[i] : &no_counters;
    path->others = others;
    path->other_count = count;
}

uint64_t *path_mixes_counter(PathMixes *path, Mixes *table, const Mix *mix)
{
    uint32_t index = mix->group->index;

    if (RARELY(index > path->other_count))
        lengthen(path, &table->arena, index);
    MixCounters **counters = index ? &path->others[index - 1] : &path->first;
    if (RARELY(*counters == &no_counters)) {
        *counters = arena_alloc(&table->arena, sizeof(MixCounters));
        (*counters)->group_id = mix->group->id;
    }
    return &(*counters)->executions[mix->place];
}

void path_mixes_visit(const PathMixes *path, const Mixes *table, ShareVisitor *visit, void *context)
{
    for (uint32_t i = 0; i <= path->other_count; i++) {
        const MixCounters *counters = counters_at(path, i);
        for (size_t place = 0; counters->group_id && place < MIXES_PER_GROUP; place++) {
            uint64_t times = counters->executions[place];
            const Mix *mix = table->groups.items[counters->group_id - 1]->mixes[place];
            for (; times && mix; mix = mix->rest)
                visit(context, (ChainShare){mix->share.chain, times * mix->share.instructions});
        }
    }
}
