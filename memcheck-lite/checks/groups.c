#include "memcheck-lite/checks/groups.h"

#include "memcheck-lite/model/shadow.h"

static bool try_to_join(Group *group, GroupMember member)
{
    int64_t member_end = member.offset + member.size;
    int64_t lowest = member.offset < group->lowest ? member.offset : group->lowest;
    int64_t end = member_end > group->end ? member_end : group->end;

    if (group->count == MOST_GROUP_MEMBERS || (uint64_t)end - (uint64_t)lowest > SHADOW_WINDOW)
        return false;
    group->lowest = lowest;
    group->end = end;
    group->members[group->count++] = member;
    return true;
}

bool groups_add(Groups *groups, IRTemp base, GroupMember member)
{
    for (size_t position = groups->first_open; position < groups->all.count; position++) {
        Group *group = &groups->all.items[position];
        if (group->base == base && try_to_join(group, member))
            return false;
    }
    ARRAY_PUSH(groups->all, (Group){base, member.offset, member.offset + member.size, 1, {member}});
    return true;
}

uint64_t group_mask(const Group *group)
{
    uint64_t mask = 0;

    for (const GroupMember *member = group->members; member < group->members + group->count;
         member++)
        mask |= (((uint64_t)1 << member->size) - 1) << (member->offset - group->lowest);
    return mask;
}
