// A copy shows by its call of a slow path, or of a part that the compiler has split off.
#include "memcheck-lite/state/inlined_mimalloc.h"

#include "base/map.h"
#include "base/text.h"
#include "memcheck-lite/state/routines.h"
#include "memcheck-lite/state/symbol_table.h"
#include "plugin/instruction.h"

typedef struct {
    Map own, inner; // Sets of mimalloc's functions, by address.
    bool is_inlined;
} Search;

// Beside its own names, it may have those of the C library's allocator and of what that serves.
static bool is_own(const char *name)
{
    return text_starts_with_any(name, TEXTS("mi_", "_mi_", "__libc_", "__posix_", "_Zn", "_Zd",
                                            "strdup", "strndup", "realpath", "realloc")) ||
           routines_find(name) || routines_find_in_mimalloc(name);
}

static bool is_inner(const char *name)
{
    return text_starts_with_any(
        name, TEXTS("_mi_malloc_generic", "_mi_free_generic", "mi_free_generic", "_mi_page_retire",
                    "_mi_heap_realloc_zero", "_mi_theap_realloc_zero", "mi_free.", "mi_realloc."));
}

static void sort_function(void *context, const Symbol *symbol)
{
    Search *search = context;

    if (is_own(symbol->name))
        map_put(&search->own, symbol->start, 0, search);
    if (is_inner(symbol->name))
        map_put(&search->inner, symbol->start, 0, search);
}

static void search_function(void *context, const Symbol *symbol)
{
    Search *search = context;
    Addr end = symbol->start + symbol->size;

    if (!symbol->is_code || map_get(&search->own, symbol->start, 0))
        return;
    for (Addr at = symbol->start; at < end && !search->is_inlined; at++) {
        Addr callee = instruction_direct_callee(at, end);
        search->is_inlined = callee && map_get(&search->inner, callee, 0);
    }
}

bool inlined_mimalloc_is_in(const DebugInfo *object)
{
    Search search = {0};

    symbol_table_visit(object, sort_function, &search);
    symbol_table_visit(object, search_function, &search);
    map_free(&search.own);
    map_free(&search.inner);
    return search.is_inlined;
}
