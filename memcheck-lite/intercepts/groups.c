// free knows nothing of groups, so an entry may outlast its block. It counts only while the record
// at its address is marked, which a later block's is not.
#include "memcheck-lite/intercepts/groups.h"

#include "base/host.h"
#include "memcheck-lite/intercepts/allocator.h"
#include "memcheck-lite/state/unwind.h"

typedef struct {
    uint64_t name;
    ThreadId thread;
    Map members; // A set, by start.
} Group;

static Map by_name, by_member;

void groups_add(uint64_t name, ThreadId thread, uint64_t start)
{
    Group *group = map_get(&by_name, name, 0), *earlier = map_get(&by_member, start, 0);

    if (!group) {
        group = host_alloc(sizeof *group);
        *group = (Group){.name = name, .thread = thread};
        map_put(&by_name, name, 0, group);
    }
    if (earlier)
        map_remove(&earlier->members, start, 0);
    map_put(&group->members, start, 0, group);
    map_put(&by_member, start, 0, group);
    allocator_block_at(start).record->is_in_group = true;
}

uint64_t groups_name_of(uint64_t start)
{
    const BlockRecord *record = allocator_block_at(start).record;
    const Group *group = record && record->is_in_group ? map_get(&by_member, start, 0) : NULL;

    return group ? group->name : 0;
}

void groups_dissolve(uint64_t name)
{
    Group *group = map_remove(&by_name, name, 0);

    if (!group)
        return;
    MAP_FOR_EACH (member, group->members)
        map_remove(&by_member, member->first, 0);
    map_free(&group->members);
    host_free(group);
}

void groups_destroy(uint64_t name)
{
    Group *group = map_get(&by_name, name, 0);

    if (!group)
        return;
    StackId stack = unwind_thread(VG_(get_running_tid)());
    MAP_FOR_EACH (member, group->members)
        if (groups_name_of(member->first))
            allocator_discard(member->first, stack);
    groups_dissolve(name);
}

void groups_end_thread(ThreadId thread)
{
    ARRAY(uint64_t) names = {0};

    MAP_FOR_EACH (entry, by_name)
        if (((const Group *)entry->value)->thread == thread)
            ARRAY_PUSH(names, entry->first);
    ARRAY_FOR_EACH (name, names)
        groups_dissolve(*name);
    ARRAY_FREE(names);
}
