#include "memcheck-lite/state/allocator_libraries.h"

#include "base/text.h"

#define JEMALLOC_OPTIONS "malloc_conf"
#define JEMALLOC_WRITER "malloc_message"

typedef struct {
    char *prefix; // Of jemalloc's names, as je_ or Rust's _rjem_.
    RoutineReplacer *replace;
} Visit;

static ARRAY(Range) mimalloc_code;
static bool shares_heaps;

static bool ends_with(const char *text, const char *ending)
{
    size_t length = text_length(text), ending_length = text_length(ending);

    return length >= ending_length && text_equals(text + length - ending_length, ending);
}

// Each sign is one that a link keeps even if it drops the unused functions.
void allocator_libraries_notice(LibrarySigns *signs, const Symbol *symbol)
{
    const char *name = symbol->name;

    if (symbol->is_code) {
        signs->has_mimalloc |=
            text_equals(name, "mi_process_init") || text_equals(name, "_mi_malloc_generic");
        // CPython's copy is inlined into the interpreter, which also reads its pages.
        signs->has_private_mimalloc |= text_equals(name, "Py_Initialize");
        signs->has_jemalloc_operators |= text_after(name, "_ZL9handleOOM") != NULL;
    } else if (ends_with(name, JEMALLOC_OPTIONS)) {
        signs->jemalloc_options = name;
    } else if (ends_with(name, JEMALLOC_WRITER)) {
        signs->jemalloc_writer = name;
    }
}

// NULL if there is no jemalloc. The caller frees it.
static char *jemalloc_prefix(const LibrarySigns *signs)
{
    const char *options = signs->jemalloc_options;

    if (!options || !signs->jemalloc_writer)
        return NULL;
    return text_copy(options, text_length(options) - text_length(JEMALLOC_OPTIONS));
}

// Without a prefix, malloc and the other standard functions are found like any library's.
static void visit_jemalloc(void *context, const Symbol *symbol)
{
    const Visit *visit = context;
    const char *name = symbol->is_code ? text_after(symbol->name, visit->prefix) : NULL;
    const Routine *routine = name ? routines_find_in_jemalloc(name) : NULL;
    const Routine *standard = name && *visit->prefix ? routines_find(name) : NULL;

    if (!routine && standard && standard->role == ROLE_C_ALLOCATOR)
        routine = standard;
    if (routine)
        visit->replace(symbol, routine);
}

static void add_mimalloc_code(Addr start, uint64_t size)
{
    enum { MOST_PADDING = 16 };

    ARRAY_FOR_EACH (range, mimalloc_code) {
        if (range->start <= start && start < range->end + MOST_PADDING) {
            range->end = max_u64(range->end, start + size);
            return;
        }
    }
    ARRAY_PUSH(mimalloc_code, (Range){start, start + size});
}

static void visit_mimalloc(void *context, const Symbol *symbol)
{
    const Visit *visit = context;
    const Routine *routine = symbol->is_code ? routines_find_in_mimalloc(symbol->name) : NULL;

    if (routine)
        visit->replace(symbol, routine);
    if (routine || (symbol->is_code && text_after(symbol->name, "_mi_")))
        add_mimalloc_code(symbol->start, symbol->size);
    shares_heaps |= text_starts_with_any(symbol->name, TEXTS("mi_theap_", "_mi_theap_"));
}

static bool has_in_soname(const DebugInfo *object, const char *word)
{
    return VG_(strstr)(VG_(DebugInfo_get_soname)(object), word);
}

void allocator_libraries_replace(const LibrarySigns *signs, const DebugInfo *object,
                                 RoutineReplacer *replace)
{
    Visit visit = {jemalloc_prefix(signs), replace};

    if (visit.prefix)
        symbol_table_visit(object, visit_jemalloc, &visit);
    host_free(visit.prefix);
    if (!allocator_libraries_hold_mimalloc(signs))
        return;
    if (has_in_soname(object, "mimalloc"))
        add_mimalloc_code(VG_(DebugInfo_get_text_avma)(object),
                          VG_(DebugInfo_get_text_size)(object));
    symbol_table_visit(object, visit_mimalloc, &visit);
}

bool allocator_libraries_own_operators(const LibrarySigns *signs, const DebugInfo *object)
{
    return signs->jemalloc_options && signs->jemalloc_writer &&
           (signs->has_jemalloc_operators || has_in_soname(object, "jemalloc"));
}

bool allocator_libraries_is_in_mimalloc(Addr address)
{
    ARRAY_FOR_EACH (range, mimalloc_code)
        if (range_holds(*range, address))
            return true;
    return false;
}

bool allocator_libraries_share_heaps(void)
{
    return shares_heaps;
}

void allocator_libraries_forget(Range code)
{
    ARRAY_FOR_EACH (range, mimalloc_code)
        if (range_holds(code, range->start))
            *range = (Range){0};
}
