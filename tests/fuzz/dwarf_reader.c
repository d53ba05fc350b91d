// The plugins' reader of DWARF, on the sections of an ELF file that are not compressed. The file
// is its own supplement, and its own package of split units.
#include <stdio.h>
#include <string.h>

#include "cli/support/files.h"
#include "cli/support/status.h"
#include "dwarf/dwarf.h"
#include "dwarf/elf.h"
#include "tests/fuzz/reader.h"

typedef struct {
    Bytes file;
    ARRAY(void *) sections;
    size_t characters;
} Reading;

// In a block of its exact size, so that ASan sees a read past the end.
static Bytes load(void *context, const char *name)
{
    Reading *reading = context;
    Bytes section = elf_find_section(reading->file, name).contents;

    if (!section.size)
        return section;
    void *copy = memcpy(host_alloc(section.size), section.start, section.size);
    ARRAY_PUSH(reading->sections, copy);
    return (Bytes){copy, section.size};
}

static void read_place(void *context, uint64_t start UNUSED, uint64_t end UNUSED, SourcePlace place)
{
    Reading *reading = context;

    if (place.file)
        reading->characters += strlen(place.file->folder) + strlen(place.file->name);
}

static void read_inlining(void *context, uint64_t start, uint64_t end, const Inlining *inlining)
{
    Reading *reading = context;
    InliningFacts facts = inlining_facts(inlining);

    reading->characters += strlen(facts.name) + strlen(facts.linkage_name);
    read_place(context, start, end, facts.call);
    read_place(context, start, end, facts.declaration);
    if (!address_map_find(unit_inlinings(inlining->unit), start).value)
        __builtin_trap();
}

void read_dwarf(const char *path)
{
    Reading reading = {0};
    char *bytes = files_read(path, &reading.file.size);

    if (!bytes)
        fail("cannot read %s", path);
    bytes = host_resize(bytes, reading.file.size);
    reading.file.start = (const uint8_t *)bytes;

    Dwarf *supplement = dwarf_open(load, &reading, NULL);
    Dwarf *dwarf = dwarf_open(load, &reading, supplement);
    SplitFile *split = split_file_open(load, &reading);
    for (size_t i = 0; i < dwarf_unit_count(dwarf); i++) {
        Unit *unit = dwarf_unit(dwarf, i);
        Unit *rest = *unit_split_file(unit).name ? split_file_find(split, unit) : NULL;
        unit_visit_lines(unit, read_place, &reading);
        unit_visit_inlinings(rest ? rest : unit, read_inlining, &reading);
    }
    host_free(split);
    printf("%zu characters, and an id of %zu\n", reading.characters,
           elf_build_id(reading.file).size);
    dwarf_close(dwarf);
    dwarf_close(supplement);
    ARRAY_FOR_EACH (section, reading.sections)
        host_free(*section);
    ARRAY_FREE(reading.sections);
    host_free(bytes);
}
