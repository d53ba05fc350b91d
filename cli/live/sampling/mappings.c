#include "cli/live/sampling/mappings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/text.h"
#include "cli/live/sampling/kernel_symbols.h"
#include "cli/support/files.h"

#define DELETED " (deleted)"

typedef ARRAY(Mapping) AddressSpace; // A later mapping hides an earlier one.

static void add_mapping(AddressSpace *space, Mapping mapping)
{
    size_t kept = 0, length = strlen(mapping.path);

    ARRAY_FOR_EACH (old, *space)
        if (old->start < mapping.start || old->end > mapping.end)
            space->items[kept++] = *old;
    space->count = kept;
    if (!mapping.inode && *mapping.path != '[')
        mapping.path = word("[anonymous memory]");
    else if (length > strlen(DELETED) &&
             text_equals(mapping.path + length - strlen(DELETED), DELETED))
        mapping.path = word_part(mapping.path, length - strlen(DELETED));
    ARRAY_PUSH(*space, mapping);
}

// "START-END r-xp OFFSET 08:01 INODE     PATH"
static void read_maps(AddressSpace *space, pid_t thread)
{
    char *text = files_read(word_format("/proc/%d/maps", thread), NULL), *rest = text;

    for (char *line; (line = files_next_line(&rest));) {
        Mapping mapping = {.start = strtoull(line, &line, 16)};
        mapping.end = strtoull(line + 1, &line, 16);
        if (strlen(line) < strlen(" r-xp ") || line[strlen(" r-")] != 'x')
            continue;
        mapping.offset = strtoull(line + strlen(" r-xp "), &line, 16);
        mapping.inode = strtoull(strchrnul(line + 1, ' '), &line, 10);
        mapping.path = word(text_past(line, " "));
        add_mapping(space, mapping);
    }
    host_free(text);
}

static AddressSpace *empty_space(Mappings *mappings, pid_t pid)
{
    AddressSpace *space = host_alloc(sizeof *space);

    mappings_forget(mappings, pid);
    map_put(&mappings->processes, (uint64_t)pid, 0, space);
    return space;
}

static AddressSpace *space_of(Mappings *mappings, pid_t pid)
{
    AddressSpace *space = map_get(&mappings->processes, (uint64_t)pid, 0);

    if (!space)
        read_maps(space = empty_space(mappings, pid), running_thread(pid));
    return space;
}

void mappings_look_up(Mappings *mappings, pid_t pid)
{
    space_of(mappings, pid);
}

void mappings_add(Mappings *mappings, pid_t pid, Mapping mapping)
{
    add_mapping(space_of(mappings, pid), mapping);
}

void mappings_fork(Mappings *mappings, pid_t parent, pid_t child)
{
    AddressSpace *copy = empty_space(mappings, child), *original = space_of(mappings, parent);

    ARRAY_APPEND(*copy, *original);
}

void mappings_exec(Mappings *mappings, pid_t pid)
{
    empty_space(mappings, pid);
}

static void free_space(AddressSpace *space)
{
    if (space)
        ARRAY_FREE(*space);
    host_free(space);
}

void mappings_forget(Mappings *mappings, pid_t pid)
{
    free_space(map_remove(&mappings->processes, (uint64_t)pid, 0));
}

void mappings_forget_all(Mappings *mappings)
{
    MAP_FOR_EACH (entry, mappings->processes)
        free_space(entry->value);
    map_free(&mappings->processes);
}

// The path may be that of a container, or by now of another build. An overlay may change the high
// half of an inode's number.
static Binary *find_binary(Mappings *mappings, pid_t pid, const Mapping *mapping)
{
    const char *entry = word_format("/proc/%d", running_thread(pid));
    const char *root = word_format("%s/root", entry);
    const char *files[] = {
        word_format("%s%s", root, mapping->path), mapping->path, word_format("%s/exe", entry),
        word_format("%s/map_files/%" PRIx64 "-%" PRIx64, entry, mapping->start, mapping->end)};
    struct stat status;

    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (stat(files[i], &status) != 0 || !S_ISREG(status.st_mode) ||
            (uint32_t)status.st_ino != (uint32_t)mapping->inode)
            continue;
        uint64_t file = hash_pair(status.st_dev, status.st_ino);
        uint64_t time =
            hash_pair((uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec);
        Binary *binary = map_get(&mappings->binaries, file, time);
        if (!binary)
            map_put(&mappings->binaries, file, time,
                    binary = binary_open(files[i], mapping->path, root));
        return binary;
    }
    return NULL;
}

static const CodeSite *site_in(Mappings *mappings, const Mapping *mapping, uint64_t address)
{
    Binary *binary = mapping->binary;
    uint64_t offset = address - mapping->start + mapping->offset;
    CodeSite *site =
        map_obtain(&mappings->sites, binary ? (uintptr_t)binary : (uintptr_t)mapping->path,
                   binary ? offset : 0, &mappings->arena, sizeof *site);

    if (site->object)
        return site;
    *site = (CodeSite){mapping->path, binary,
                       .address = binary ? binary_address_of_offset(binary, offset) : NO_ADDRESS};
    site->place = binary ? binary_place(binary, site->address) : NULL;
    if (binary ? binary->problem != NULL : *mapping->path == '/')
        texts_add(&mappings->problems,
                  word_format("%s (%s)", files_base_name(mapping->path),
                              binary ? binary->problem : "replaced, removed or out of reach"));
    return site;
}

const CodeSite *mappings_site(Mappings *mappings, pid_t pid, uint64_t address)
{
    AddressSpace *space = space_of(mappings, pid);

    for (size_t i = space->count; i--;) {
        Mapping *mapping = &space->items[i];
        if (address < mapping->start || address >= mapping->end)
            continue;
        if (!mapping->is_looked_up && *mapping->path == '/')
            mapping->binary = find_binary(mappings, pid, mapping);
        mapping->is_looked_up = true;
        return site_in(mappings, mapping, address);
    }
    return NULL;
}

const CodeSite *mappings_kernel_site(Mappings *mappings, uint64_t address)
{
    const CodePlace *place = kernel_symbols_place(address);
    CodeSite *site =
        map_obtain(&mappings->sites, 0, (uintptr_t)place, &mappings->arena, sizeof *site);

    if (!site->object)
        *site = (CodeSite){word(KERNEL_OBJECT), NULL, NO_ADDRESS, place};
    return site;
}

void mappings_free(Mappings *mappings)
{
    mappings_forget_all(mappings);
    map_free(&mappings->binaries);
    map_free(&mappings->sites);
    ARRAY_FREE(mappings->problems);
    arena_free(&mappings->arena);
}
