#include "memcheck-lite/state/objects.h"

#include "grindkit_config.h"

#include "base/text.h"
#include "memcheck-lite/model/leak_search.h"
#include "memcheck-lite/state/allocator_libraries.h"
#include "memcheck-lite/state/inlined_mimalloc.h"
#include "memcheck-lite/state/operators.h"
#include "memcheck-lite/state/platform.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/symbol_table.h"
#include "memcheck-lite/state/unchecked_code.h"
#include "memcheck-lite/state/unwind.h"
#include "plugin/compat.h"

#include <pub_tool_redir.h>

typedef enum {
    OBJECT_TOOL,
    OBJECT_PRELOAD,
    OBJECT_LOADER,
    OBJECT_LIBC,
    OBJECT_STATIC_PROGRAM,
    OBJECT_OTHER,
} ObjectKind;

typedef struct {
    ObjectKind kind;
    Range code;
    Addr named_end; // Of the functions that have been visited.
    bool has_malloc, has_libc_heap, holds_musl, names_string_routines;
    LibrarySigns signs;
    OperatorHome home;
    ARRAY(Operator) operators;
    Map allocators; // By address, to find those that share one.
} Scan;

// Each namespace of dlmopen has one, with its own errno.
typedef struct {
    Range code;
    Addr malloc;
} CLibrary;

bool objects_spare_system_lines;

static Map routines;       // By entry address.
static Map missed_mallocs; // Those that the core was told to leave alone.
static Range preload_code;
static Range code_left_alone; // Of an object whose malloc must not be replaced.
static ARRAY(CLibrary) c_libraries;
static const char *libc_path;
static Addr chosen_memcpy, chosen_memmove; // What the resolvers are made to return.

static bool has_program, is_static, has_preload, has_malloc, ran_missed_malloc;
static bool has_aliased_families, has_musl;

static bool has_interpreter(void)
{
    enum { END_OF_VECTOR = 0, INTERPRETER_BASE = 7 };

    for (const UWord *entry = VG_(client_auxv); entry[0] != END_OF_VECTOR; entry += 2)
        if (entry[0] == INTERPRETER_BASE)
            return entry[1] != 0;
    return false;
}

static Range code_of(const DebugInfo *object)
{
    Addr start = VG_(DebugInfo_get_text_avma)(object);

    return (Range){start, start + VG_(DebugInfo_get_text_size)(object)};
}

static ObjectKind kind_of(const DebugInfo *object)
{
    const char *soname = VG_(DebugInfo_get_soname)(object);
    const NSegment *segment = VG_(am_find_nsegment)(VG_(DebugInfo_get_text_avma)(object));

    if (!segment || segment->kind != SkFileC)
        return OBJECT_TOOL;
    if (text_after(VG_(basename)(VG_(DebugInfo_get_filename)(object)), PRELOAD_PREFIX))
        return OBJECT_PRELOAD;
    if (VG_(is_soname_ld_so)(soname))
        return OBJECT_LOADER;
    if (text_after(soname, "libc.so"))
        return OBJECT_LIBC;
    return has_program || has_interpreter() ? OBJECT_OTHER : OBJECT_STATIC_PROGRAM;
}

// "_vgr10010ZU_libcZdsoZa_malloc" stands for malloc.
static const Routine *find_in_preload(const char *name)
{
    const char *soname = text_after(name, "_vgr") ? VG_(strchr)(name + 1, '_') : NULL;
    const char *symbol = soname ? VG_(strchr)(soname + 1, '_') : NULL;
    const Routine *routine = routines_find(symbol ? symbol + 1 : name);

    return routine && routine->role != ROLE_PRELUDE ? routine : NULL;
}

// The loader has string routines of its own, and a static program an allocator.
static bool goes_by_plain_name(ObjectKind kind, const Routine *routine)
{
    if (PLAIN_ROUTINES_READ_AHEAD && routine->role == ROLE_STRING)
        return true;
    return (kind == OBJECT_LOADER) == (routine->unit != 0);
}

static const Routine *find_in_place(ObjectKind kind, const char *name)
{
    const Routine *routine = routines_find_variant(name);

    // An auditing library, with a C library of its own, runs before any preload is there.
    bool is_redirected = kind == OBJECT_LIBC && (has_preload || is_static);
    if (!routine &&
        (!is_redirected || text_equals(name, "exit") || text_equals(name, "makecontext"))) {
        routine = routines_find(name);
        if (routine && !goes_by_plain_name(kind, routine))
            return NULL;
    }
    if (routine && routine->role == ROLE_INTERPOSED) // Its code is also that of memmove.
        return routines_find(*routine->name == '_' ? "__memmove_chk" : "memmove");
    return routine;
}

static void note_malloc(Scan *scan, const Symbol *function)
{
    bool is_replaced = scan->kind == OBJECT_STATIC_PROGRAM ||
                       VG_(redir_do_lookup)(function->start, NULL) != function->start;

    scan->has_malloc = true;
    has_malloc |= is_replaced;
    if (scan->kind != OBJECT_OTHER)
        ARRAY_PUSH(c_libraries, (CLibrary){scan->code, function->start});
    // Before the preload is there, nothing is redirected yet.
    if (!is_replaced && function->is_global)
        map_put(&missed_mallocs, function->start, 0, &missed_mallocs);
}

static void note_allocator(Scan *scan, const Symbol *function)
{
    const char *name = function->name;
    bool is_operator = text_after(name, "_Zn") || text_after(name, "_Zd");
    bool is_malloc = text_equals(name, "malloc");

    if (text_equals(name, "_ZSt15get_new_handlerv"))
        scan->home.new_handler_getter = function->start;
    // The insides of glibc's and musl's malloc.
    scan->has_libc_heap |=
        text_equals(name, "_int_malloc") || text_equals(name, "__libc_malloc_impl");
    if (is_malloc)
        note_malloc(scan, function);
    const Routine *routine =
        is_operator || is_malloc || text_equals(name, "free") ? routines_find(name) : NULL;
    if (!routine)
        return;
    if (is_operator && (function->is_global || scan->kind == OBJECT_STATIC_PROGRAM))
        ARRAY_PUSH(scan->operators, (Operator){function->start, function->size,
                                               text_equals(routine->name, "_Znwm")});

    // As in tcmalloc, where delete is another name for free.
    const Routine *alias = map_get(&scan->allocators, function->start, 0);
    has_aliased_families |= alias && alias->run != routine->run;
    map_put(&scan->allocators, function->start, 0, (void *)routine);
}

// The leak search needs to know where exit began.
static bool serves_heap(const Routine *routine)
{
    return routine_is_allocator(routine) || routine->run == routine_exit;
}

static void replace(const Symbol *function, const Routine *routine)
{
    if (!routine || !(settings.checks_accesses || serves_heap(routine)))
        return;
    // Of an allocator's names, the first in the table is the most forgiving.
    const Routine *alias = map_get(&routines, function->start, 0);
    if (alias && alias <= routine)
        return;
    map_put(&routines, function->start, 0, (void *)routine);
    if (routine->role == ROLE_PRELUDE && routine->unit)
        unchecked_code_add((Range){function->start, function->start + function->size});
}

static void scan_symbol(void *context, const Symbol *symbol)
{
    Scan *scan = context;

    if (scan->kind == OBJECT_OTHER || scan->kind == OBJECT_STATIC_PROGRAM)
        allocator_libraries_notice(&scan->signs, symbol);
    if (!symbol->is_code)
        return;
    if (scan->kind != OBJECT_PRELOAD && scan->kind != OBJECT_LOADER)
        note_allocator(scan, symbol);
    // The last stage of musl's loader, and the start of its static programs.
    scan->holds_musl |=
        text_equals(symbol->name, "__dls3") ||
        (scan->kind == OBJECT_STATIC_PROGRAM && text_equals(symbol->name, "__init_libc"));
    if (scan->kind == OBJECT_OTHER)
        return;
    const Routine *routine = scan->kind == OBJECT_PRELOAD ? find_in_preload(symbol->name)
                                                          : find_in_place(scan->kind, symbol->name);
    scan->names_string_routines |= routine && routine->run == routine_strcmp;
    if (scan->kind == OBJECT_PRELOAD && routine && routine->run == routine_memcpy)
        chosen_memcpy = symbol->start;
    if (scan->kind == OBJECT_STATIC_PROGRAM && text_equals(symbol->name, VARIANT_FOR_MEMCPY))
        chosen_memcpy = symbol->start;
    if (scan->kind == OBJECT_STATIC_PROGRAM && text_equals(symbol->name, VARIANT_FOR_MEMMOVE))
        chosen_memmove = symbol->start;
    replace(symbol, routine);
}

static IMPLEMENT(resolve_memcpy)
{
    RETURN(chosen_memcpy);
}

static IMPLEMENT(resolve_memmove)
{
    RETURN(chosen_memmove);
}

static void scan_resolver(void *context UNUSED, const Symbol *resolver)
{
    static const Routine of_copy = {"memcpy", routine_resolve_memcpy, ROLE_STRING, .arguments = ""};
    static const Routine of_move = {"memmove", routine_resolve_memmove, ROLE_STRING,
                                    .arguments = ""};
    const Routine *routine = routines_find(resolver->name);

    if (routine && routine->run == routine_memcpy)
        replace(resolver, &of_copy);
    if (text_equals(resolver->name, "memmove") && chosen_memmove)
        replace(resolver, &of_move);
}

// glibc's resolvers choose the same code for both, and only the first library's memcpy gives way to
// the preload's. So a namespace of dlmopen is made to choose that too, and a static program two
// variants of its own.
static void tell_memcpy_from_memmove(const Scan *scan, const DebugInfo *object)
{
    bool has_variants = scan->kind == OBJECT_STATIC_PROGRAM && chosen_memmove;

    if (!chosen_memcpy || !settings.checks_accesses)
        return;
    if (has_variants)
        map_put(&routines, chosen_memcpy, 0, (void *)routines_find("memcpy"));
    if (has_variants || (scan->kind == OBJECT_LIBC && libc_path))
        symbol_table_visit_resolvers(object, scan_resolver, NULL);
}

// Searches the nameless code from the last function that was visited up to END.
static void replace_sizeless_musl_routines(const Scan *scan, Addr end)
{
    if (scan->kind != OBJECT_STATIC_PROGRAM)
        return;
    for (Addr at = max_u64(scan->named_end, scan->code.start); at < min_u64(end, scan->code.end);
         at++) {
        const char *name = platform_sizeless_musl_routine((const char *)at);
        if (name)
            replace(&(Symbol){.start = at}, routines_find(name));
    }
}

// musl is its own loader, and often has no soname. Its routines go by their plain names.
static void scan_musl_symbol(void *context, const Symbol *symbol)
{
    Scan *scan = context;

    if (!symbol->is_code)
        return;
    replace_sizeless_musl_routines(scan, symbol->start);
    scan->named_end = symbol->start + symbol->size;

    const Routine *routine = routines_find(symbol->name);
    if (!routine || routine->role == ROLE_CXX_ALLOCATOR ||
        (routine->role == ROLE_PRELUDE && routine->unit))
        return;
    replace(symbol, routine);
    if (routine->run == routine_malloc)
        ARRAY_PUSH(c_libraries, (CLibrary){scan->code, symbol->start});
}

static void excuse_nameless_routines(const Scan *scan, const DebugInfo *object)
{
    if (scan->kind == OBJECT_STATIC_PROGRAM && !VG_(DebugInfo_syms_howmany)(object))
        unchecked_code_add_string_instructions(scan->code);
    if ((scan->kind == OBJECT_LOADER || scan->kind == OBJECT_LIBC) && !scan->names_string_routines)
        unchecked_code_add_nameless_vectors(scan->code);
}

// With --soname-synonyms=somalloc=NAME, the user says whose allocation functions to replace.
static const char *allocator_synonym(void)
{
    const char *list = VG_(clo_soname_synonyms);

    return list ? VG_(strstr)(list, "somalloc=") : NULL;
}

static bool is_named_as_allocator(const char *soname)
{
    const char *synonym = allocator_synonym();

    if (!synonym)
        return false;
    char *pattern = text_join(text_after(synonym, "somalloc="), NULL);
    pattern[VG_(strcspn)(pattern, ",")] = '\0';
    bool is_named = VG_(string_match)(pattern, soname);
    host_free(pattern);
    return is_named;
}

// Of two names for one function, the first in mimalloc's table is the more general.
static void replace_library_routine(const Symbol *function, const Routine *routine)
{
    const Routine *alias = map_get(&routines, function->start, 0);

    if (!alias || !(alias->flags & IS_MIMALLOC) || routine < alias)
        map_put(&routines, function->start, 0, (void *)routine);
    has_malloc = true;
}

static void take_allocator_libraries(const Scan *scan, const DebugInfo *object)
{
    if (!allocator_libraries_hold_mimalloc(&scan->signs) || !inlined_mimalloc_is_in(object))
        allocator_libraries_replace(&scan->signs, object, replace_library_routine);
    else if (scan->has_malloc && !scan->has_libc_heap)
        code_left_alone = scan->code;
    else
        VG_(umsg)("Warning: the blocks of mi_malloc are not checked, because %s\n",
                  INLINED_MIMALLOC_ADVICE);
}

static void hand_over_operators(Scan *scan, const DebugInfo *object)
{
    scan->home.soname = VG_(DebugInfo_get_soname)(object);
    scan->home.is_allocator =
        (scan->has_malloc && !scan->has_libc_heap) || is_named_as_allocator(scan->home.soname) ||
        (!allocator_synonym() && allocator_libraries_own_operators(&scan->signs, object));
    ARRAY_FOR_EACH (definition, scan->operators)
        operators_add(*definition, &scan->home);
    ARRAY_FREE(scan->operators);
}

void objects_add(const DebugInfo *object)
{
    Scan scan = {kind_of(object), .code = code_of(object)};

    if (scan.kind == OBJECT_TOOL)
        return;
    has_program = true; // The first is the program, or the loader if that was run by hand.
    is_static |= scan.kind == OBJECT_STATIC_PROGRAM;
    has_preload |= scan.kind == OBJECT_PRELOAD;
    if (scan.kind == OBJECT_PRELOAD)
        preload_code = scan.code;
    if (scan.kind == OBJECT_LOADER)
        compat_read_symbols(object);
    symbol_table_visit(object, scan_symbol, &scan);
    if (scan.holds_musl) {
        has_musl = has_malloc = true; // A static program that never allocates has no such symbol.
        settings_follow_musl();
        symbol_table_visit(object, scan_musl_symbol, &scan);
        replace_sizeless_musl_routines(&scan, scan.code.end);
    } else if (settings.checks_accesses) {
        excuse_nameless_routines(&scan, object);
    }
    tell_memcpy_from_memmove(&scan, object);
    if (scan.kind == OBJECT_LIBC && !libc_path)
        libc_path = text_join(VG_(DebugInfo_get_filename)(object), NULL);
    if (!allocator_synonym() || is_named_as_allocator(VG_(DebugInfo_get_soname)(object)))
        take_allocator_libraries(&scan, object);
    hand_over_operators(&scan, object);
    map_free(&scan.allocators);
}

void objects_remove(const DebugInfo *object)
{
    Addr start = VG_(DebugInfo_get_text_avma)(object);
    SizeT size = VG_(DebugInfo_get_text_size)(object);

    unwind_forget_code(start, size);
    operators_forget(start, size);
    map_remove_range(&routines, start, size);
    map_remove_range(&missed_mallocs, start, size);
    allocator_libraries_forget(code_of(object));
    unchecked_code_forget(code_of(object));
    ARRAY_FOR_EACH (library, c_libraries)
        if (library->code.start == start)
            *library = (CLibrary){0};
}

const Routine *objects_routine_at(Addr entry)
{
    const Routine *routine = map_get(&routines, entry, 0);

    return routine && !(routine_is_allocator(routine) && objects_keeps_own_allocator(entry))
               ? routine
               : NULL;
}

bool objects_keeps_own_allocator(Addr entry)
{
    return range_holds(code_left_alone, entry) || operators_run_in_place(entry);
}

bool objects_is_needless_replacement(Addr target)
{
    return !settings.checks_accesses && range_holds(preload_code, target) &&
           !map_get(&routines, target, 0);
}

bool objects_watch(Addr entry)
{
    return objects_routine_at(entry) || map_get(&missed_mallocs, entry, 0);
}

Addr objects_original_malloc(Addr neighbour)
{
    ARRAY_FOR_EACH (library, c_libraries)
        if (range_holds(library->code, neighbour))
            return library->malloc;
    return c_libraries.count ? c_libraries.items[0].malloc : 0;
}

bool objects_include_musl(void)
{
    return has_musl;
}

const char *objects_libc_path(void)
{
    return libc_path;
}

// A program's own operators call malloc, and are inlined in some places but not in others.
bool objects_keep_families_apart(void)
{
    return !has_aliased_families && !operators_include_own();
}

void objects_note_running(Addr entry)
{
    ran_missed_malloc |= map_get(&missed_mallocs, entry, 0) != NULL;
}

const char *objects_why_unchecked(bool has_allocated)
{
    if (!has_preload && !is_static && (has_program || has_interpreter()))
        return "the preload " PRELOAD_PREFIX VALGRIND_PLATFORM ".so was not loaded";
    if (code_left_alone.start)
        return INLINED_MIMALLOC_ADVICE;
    if (has_allocated)
        return NULL;
    if (ran_missed_malloc)
        return "no allocator was intercepted, because --soname-synonyms excludes the program's";
    if (!has_malloc && !has_preload)
        return "no allocator was intercepted, because the static program has no symbol malloc";
    if (!has_malloc && !missed_mallocs.count)
        return "no allocator was intercepted, because no library of the program defines malloc";
    return NULL;
}
