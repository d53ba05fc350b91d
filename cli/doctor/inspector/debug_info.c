#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fnmatch.h>
#include <stdbool.h>

#include "cli/doctor/inspector/inspector.h"

typedef struct {
    bool has_symbols, has_lines;
} DebugInfo;

// The address of a crate's main, in either mangling, or 0.
static uint64_t rust_main_of(Elf *elf)
{
    Elf_Scn *table = section_of_type(elf, SHT_SYMTAB);
    GElf_Shdr header;
    GElf_Sym entry;

    if (!table || !gelf_getshdr(table, &header))
        return 0;
    Elf_Data *entries = elf_getdata(table, NULL);
    for (int i = 0; entries && gelf_getsym(entries, i, &entry); i++) {
        const char *name = elf_strptr(elf, header.sh_link, entry.st_name);
        if (name &&
            (fnmatch("_ZN*4main17h*", name, 0) == 0 || fnmatch("_RNvC*4main", name, 0) == 0))
            return entry.st_value;
    }
    return 0;
}

// Rust's standard library brings its own lines, so a Rust program is judged by those of its main.
static void look_in(Elf *elf, DebugInfo *info)
{
    Dwarf *dwarf = dwarf_begin_elf(elf, DWARF_C_READ, NULL);
    Dwarf_CU *unit = NULL;
    Dwarf_Die root;
    uint64_t rust_main = rust_main_of(elf);

    info->has_symbols |= section_of_type(elf, SHT_SYMTAB) != NULL;
    while (dwarf && !info->has_lines &&
           dwarf_get_units(dwarf, unit, &unit, NULL, NULL, &root, NULL) == 0)
        info->has_lines = dwarf_hasattr(&root, DW_AT_stmt_list) &&
                          (!rust_main || dwarf_haspc(&root, rust_main) > 0);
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
