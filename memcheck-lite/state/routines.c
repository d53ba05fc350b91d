#include "memcheck-lite/state/routines.h"

#include "base/text.h"
#include "memcheck-lite/state/platform.h"

#define ROW(role, symbol, implementation, ...) \
    {#symbol, routine_##implementation, role, __VA_ARGS__},
#define C_ROW(number, symbol, run, ...) ROW(ROLE_C_ALLOCATOR, symbol, run, 0, __VA_ARGS__)
#define CXX_ROW(number, symbol, run, ...) ROW(ROLE_CXX_ALLOCATOR, symbol, run, 0, __VA_ARGS__)
#define STRING_ROW(number, ...) ROW(ROLE_STRING, __VA_ARGS__)
#define INTERPOSED_ROW(number, ...) ROW(ROLE_INTERPOSED, __VA_ARGS__)
#define CASELESS_ROW(number, ...) ROW(ROLE_PRELUDE, __VA_ARGS__)
#define JEMALLOC_ROW(symbol, run, ...) ROW(ROLE_C_ALLOCATOR, symbol, run, 0, __VA_ARGS__)
#define MIMALLOC_ROW(symbol, run, flags, arguments) \
    ROW(ROLE_C_ALLOCATOR, symbol, run, 0, (flags) | IS_MIMALLOC | MAY_HAND_BACK, arguments)
#define PRELUDE_ROW(symbol, run) ROW(ROLE_PRELUDE, symbol, run, .arguments = "")

// clang-format off
static const Routine routines[] = {
    C_ALLOCATOR_ROUTINES(C_ROW)
    CXX_ALLOCATOR_ROUTINES(CXX_ROW)
    STRING_ROUTINES(STRING_ROW)
    INTERPOSED_ROUTINES(INTERPOSED_ROW)
    CASELESS_ROUTINES(CASELESS_ROW)
    {"exit", routine_exit, ROLE_PRELUDE, .arguments = ""},
    {"makecontext", routine_makecontext, ROLE_PRELUDE, .arguments = ""},
};
static const Routine of_jemalloc[] = {JEMALLOC_ROUTINES(JEMALLOC_ROW) JEMALLOC_PRELUDES(PRELUDE_ROW)};
static const Routine of_mimalloc[] = {MIMALLOC_ROUTINES(MIMALLOC_ROW) MIMALLOC_PRELUDES(PRELUDE_ROW)};
// clang-format on

static const Routine *find(const Routine *table, size_t count, const char *name)
{
    for (const Routine *routine = table; routine < table + count; routine++) {
        const char *rest = *name == *routine->name ? text_after(name, routine->name) : NULL;
        if (rest && (!*rest || *rest == '@'))
            return routine;
    }
    return NULL;
}

const Routine *routines_find(const char *name)
{
    return find(routines, COUNT_OF(routines), name);
}

const Routine *routines_find_in_jemalloc(const char *name)
{
    return find(of_jemalloc, COUNT_OF(of_jemalloc), name);
}

const Routine *routines_find_in_mimalloc(const char *name)
{
    return find(of_mimalloc, COUNT_OF(of_mimalloc), name);
}

// Nearly all names have none, and are spared the comparison with each routine.
static const char *find_cpu_suffix(const char *name)
{
    static const char *const starts[] = {VARIANT_SUFFIXES};

    for (; *name; name++)
        for (size_t i = 0; *name == '_' && i < COUNT_OF(starts); i++)
            if (name[1] == starts[i][1] && text_after(name, starts[i]))
                return name;
    return NULL;
}

const Routine *routines_find_variant(const char *name)
{
    const char *stem = text_after(name, "__"), *suffix = stem ? find_cpu_suffix(stem) : NULL;

    if (!suffix)
        return NULL;
    for (const Routine *routine = routines; routine < routines + COUNT_OF(routines); routine++)
        if (routine->unit &&
            text_after(*routine->name == '_' ? name : stem, routine->name) == suffix)
            return routine;
    return NULL;
}
