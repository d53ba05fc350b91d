#include "cli/symbols/elf/symbol_table.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/support/sorted.h"
#include "cli/support/words.h"
#include "cli/symbols/binary.h"

enum { SMALLEST_PAGE = 4096 };

static const char *without_version(const char *name)
{
    const char *version = strchr(name, '@');

    return version ? word_part(name, (size_t)(version - name)) : word(name);
}

// Hand-written assembly may leave the type and the size out. "$x" marks arm64's code.
static void add_symbol(SymbolTable *table, Elf *elf, const GElf_Sym *symbol, const char *name)
{
    unsigned type = GELF_ST_TYPE(symbol->st_info);
    GElf_Shdr section;

    if (!name || !*name || *name == '$' ||
        (type != STT_FUNC && type != STT_GNU_IFUNC && type != STT_NOTYPE) ||
        !gelf_getshdr(elf_getscn(elf, symbol->st_shndx), &section) ||
        !(section.sh_flags & SHF_EXECINSTR))
        return;
    ARRAY_PUSH(*table, (Symbol){symbol->st_value,
                                symbol->st_size ? symbol->st_value + symbol->st_size
                                                : section.sh_addr + section.sh_size,
                                without_version(name), symbol->st_size != 0,
                                GELF_ST_BIND(symbol->st_info) == STB_LOCAL});
}

void symbol_table_add(SymbolTable *table, Elf *elf)
{
    size_t names = 0;
    GElf_Shdr header;
    GElf_Sym symbol;

    elf_getshdrstrndx(elf, &names);
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        if (!gelf_getshdr(section, &header))
            continue;
        const char *name = elf_strptr(elf, names, header.sh_name);
        if (name && text_after(name, ".plt") && header.sh_flags & SHF_EXECINSTR)
            ARRAY_PUSH(*table, (Symbol){header.sh_addr, header.sh_addr + header.sh_size,
                                        word(PLT_STUBS), .is_sized = true});
        if (header.sh_type != SHT_SYMTAB && header.sh_type != SHT_DYNSYM)
            continue;
        Elf_Data *data = elf_getdata(section, NULL);
        for (int i = 0; data && gelf_getsym(data, i, &symbol); i++)
            add_symbol(table, elf, &symbol, elf_strptr(elf, header.sh_link, symbol.st_name));
    }
}

// The best of the names of one address comes last: malloc after __libc_malloc.
static int compare_symbols(const void *first, const void *second)
{
    const Symbol *a = first, *b = second;
    int order = compare_u64(a->start, b->start);

    order = order ? order : a->is_sized - b->is_sized;
    order = order ? order : b->is_local - a->is_local;
    order = order ? order : compare_u64(strspn(b->name, "_"), strspn(a->name, "_"));
    order = order ? order : compare_u64(strlen(b->name), strlen(a->name));
    return order ? order : strcmp(b->name, a->name);
}

// A label within a function is no function.
void symbol_table_sort(SymbolTable *table)
{
    uint64_t covered_until = 0;
    size_t kept = 0;

    ARRAY_SORT(*table, compare_symbols);
    ARRAY_FOR_EACH (symbol, *table) {
        if (symbol->is_sized)
            covered_until = max_u64(covered_until, symbol->end);
        else if (symbol->start < covered_until)
            continue;
        Symbol *before = kept ? &table->items[kept - 1] : NULL;
        if (before && !before->is_sized && before->start < symbol->start)
            before->end = min_u64(before->end, symbol->start);
        table->items[kept++] = *symbol;
    }
    table->count = kept;
}

const Symbol *symbol_table_find(const SymbolTable *table, uint64_t address)
{
    const Symbol *symbol = SORTED_LAST_UP_TO(*table, address);

    return symbol && address < symbol->end ? symbol : NULL;
}

// Loading moves code by whole pages. Namesakes that even this does not tell apart give no answer.
uint64_t symbol_table_address(const SymbolTable *table, const char *name, uint64_t loaded)
{
    uint64_t found = NO_ADDRESS;

    if (strstr(name, "@plt"))
        return NO_ADDRESS;
    name = without_version(name);
    ARRAY_FOR_EACH (symbol, *table) {
        uint64_t address = symbol->start;
        if (symbol->name != name || (address - loaded) % SMALLEST_PAGE)
            continue;
        if (found != NO_ADDRESS && found != address)
            return NO_ADDRESS;
        found = address;
    }
    return found;
}
