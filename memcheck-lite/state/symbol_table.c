#include "memcheck-lite/state/symbol_table.h"

#include "plugin/core_private.h"

void symbol_table_visit(const DebugInfo *object, SymbolVisitor *visit, void *context)
{
    for (Int i = 0, count = VG_(DebugInfo_syms_howmany)(object); i < count; i++) {
        Symbol symbol;
        const HChar **other_names;
        Bool is_resolver;
        VG_(DebugInfo_syms_getidx)(object, i, &symbol.start, &symbol.size, &symbol.name,
                                   &other_names, &symbol.is_code, &is_resolver, &symbol.is_global);
        while (!is_resolver && symbol.name) {
            visit(context, &symbol);
            symbol.name = other_names ? *other_names++ : NULL;
        }
    }
}
