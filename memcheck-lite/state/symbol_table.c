#include "memcheck-lite/state/symbol_table.h"

#include "plugin/core_private.h"

static void visit_kind(const DebugInfo *object, bool wants_resolvers, SymbolVisitor *visit,
                       void *context)
{
    for (Int i = 0, count = VG_(DebugInfo_syms_howmany)(object); i < count; i++) {
        Symbol symbol;
        const HChar **other_names;
        Bool is_resolver;
        VG_(DebugInfo_syms_getidx)(object, i, &symbol.start, &symbol.size, &symbol.name,
                                   &other_names, &symbol.is_code, &is_resolver, &symbol.is_global);
        while (is_resolver == wants_resolvers && symbol.name) {
            visit(context, &symbol);
            symbol.name = other_names ? *other_names++ : NULL;
        }
    }
}

void symbol_table_visit(const DebugInfo *object, SymbolVisitor *visit, void *context)
{
    visit_kind(object, false, visit, context);
}

void symbol_table_visit_resolvers(const DebugInfo *object, SymbolVisitor *visit, void *context)
{
    visit_kind(object, true, visit, context);
}
