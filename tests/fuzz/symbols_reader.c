// What the symbolizer does with a binary, for the start and the middle of each of its symbols.
#include <stdio.h>

#include "cli/support/status.h"
#include "cli/symbols/elf/elf_file.h"
#include "cli/symbols/elf/scopes.h"
#include "cli/symbols/elf/symbol_table.h"
#include "tests/fuzz/reader.h"

void read_symbols(const char *path)
{
    ElfFile file = elf_file_open(path);
    SymbolTable symbols = {0};
    CodeFrames frames = {0};

    if (file.problem)
        fail("%s: %s", path, file.problem);

    Dwarf *dwarf = dwarf_begin_elf(file.elf, DWARF_C_READ, NULL);
    Scopes scopes = scopes_of(dwarf);
    symbol_table_add(&symbols, file.elf);
    symbol_table_sort(&symbols);
    ARRAY_FOR_EACH (symbol, symbols) {
        uint64_t middle = symbol->start + (symbol->end - symbol->start) / 2;
        const Symbol *found = symbol_table_find(&symbols, middle);
        scopes_find(&scopes, symbol->start, &frames);
        scopes_find(&scopes, middle, &frames);
        printf("%s: %zu frames\n", found ? found->name : "???", frames.count);
    }
    dwarf_end(dwarf);
    elf_file_close(&file);
}
