// The symbols of a loaded object.
#pragma once

#include "plugin/core.h"

typedef struct {
    const char *name;
    Addr start;
    UInt size;
    Bool is_code, is_global;
} Symbol;

typedef void SymbolVisitor(void *context, const Symbol *symbol);

// In order of address, and once for each name. The resolvers of indirect functions are left out.
void symbol_table_visit(const DebugInfo *object, SymbolVisitor *visit, void *context);

// Only those resolvers.
void symbol_table_visit_resolvers(const DebugInfo *object, SymbolVisitor *visit, void *context);
