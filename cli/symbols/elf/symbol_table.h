// The functions that a binary's symbol tables name.
#pragma once

#include <gelf.h>

#include "base/array.h"

typedef struct {
    uint64_t start, end;
    const char *name; // A word, without a version.
    bool is_sized;    // If not, it ends with its section or at the next symbol.
    bool is_local;
} Symbol;

// Zeroed at first. Add the tables of the binary and of its debug file, then sort.
typedef ARRAY(Symbol) SymbolTable;

void symbol_table_add(SymbolTable *table, Elf *elf);
void symbol_table_sort(SymbolTable *table);

// Of several names for the code, the one that a programmer would write. NULL if there is none.
const Symbol *symbol_table_find(const SymbolTable *table, uint64_t address);

// See binary_address_of_symbol.
uint64_t symbol_table_address(const SymbolTable *table, const char *name, uint64_t loaded);
