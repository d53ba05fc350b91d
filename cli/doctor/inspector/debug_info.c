#include <dwarf.h>
#include <elfutils/libdw.h>
#include <stdbool.h>

#include "cli/doctor/inspector/inspector.h"

typedef struct {
    bool has_symbols, has_lines;
} DebugInfo;

static void look_in(Elf *elf, DebugInfo *info)
{
    Dwarf *dwarf = dwarf_begin_elf(elf, DWARF_C_READ, NULL);
    Dwarf_CU *unit = NULL;
    Dwarf_Die root;

    info->has_symbols |= section_of_type(elf, SHT_SYMTAB) != NULL;
    while (dwarf && !info->has_lines &&
           dwarf_get_units(dwarf, unit, &unit, NULL, NULL, &root, NULL) == 0)
        info->has_lines = dwarf_hasattr(&root, DW_AT_stmt_list);
    dwarf_end(dwarf);
}

void inspect_debug_info(json_t *facts, Elf *elf, const char *path)
{
    DebugInfo info = {0};

    look_in(elf, &info);
    if (!info.has_lines) {
        ElfFile separate = elf_file_open_debug(elf, "", path);
        if (separate.elf)
            look_in(separate.elf, &info);
        elf_file_close(&separate);
    }
    json_object_set_new(facts, "symbols", json_boolean(info.has_symbols));
    json_object_set_new(facts, "lines", json_boolean(info.has_lines));
}
