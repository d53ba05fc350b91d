// Accesses that one load of shadow can test together: the same base, within SHADOW_WINDOW bytes.
#pragma once

#include "base/array.h"
#include "memcheck-lite/checks/addresses.h"

enum { MOST_GROUP_MEMBERS = 14 };

typedef struct {
    Addr ip;
    int64_t offset;
    uint8_t size;
    AccessKind kind;
} GroupMember;

typedef struct {
    IRTemp base;
    int64_t lowest, end; // The offsets that the members span.
    unsigned count;
    GroupMember members[MOST_GROUP_MEMBERS];
} Group;

// The groups of one block.
typedef struct {
    ARRAY(Group) all;
    size_t first_open;
} Groups;

// Returns true if MEMBER starts a new group, which is then the last.
bool groups_add(Groups *groups, IRTemp base, GroupMember member);

// Later accesses join none of the groups so far.
static inline void groups_close(Groups *groups)
{
    groups->first_open = groups->all.count;
}

// A bit for each byte that a member touches, from the lowest on.
uint64_t group_mask(const Group *group);
