// Lets suppressions that name Memcheck's replacement routines and preload match ours, and the
// other way round.
#include "grindkit_config.h"

#include "base/host.h"
#include "base/text.h"
#include "memcheck-lite/intercepts/objects.h"
#include "plugin/core_private.h"

enum { MOST_ALIASES = 6 };

// Routines that share their code in the C library, so that either tool may show any of the names.
// Memcheck shows the first.
static const char *const aliases[][MOST_ALIASES] = {
    {"index", "strchr"},
    {"rindex", "strrchr"},
    {"bcmp", "memcmp", "__memcmpeq", "__memcmp_sse4_1"},
    {"memmove", "memcpy", "memcpy@@GLIBC_2.14", "memcpy@GLIBC_2.2.5"},
    {"memalign", "aligned_alloc", "posix_memalign", "valloc"},
};

static const char *const *aliases_of(const char *name)
{
    for (size_t row = 0; row < COUNT_OF(aliases); row++)
        for (const char *const *alias = aliases[row]; *alias; alias++)
            if (text_equals(*alias, name))
                return aliases[row];
    return NULL;
}

static bool matches_stock_preload(const char *pattern, const char *path)
{
    const char *rest = text_after(VG_(basename)(path), PRELOAD_PREFIX);

    if (!rest)
        return false;
    char *stock_path = text_join(VALGRIND_RUNTIME "/vgpreload_memcheck-", rest, NULL);
    bool matches = __real_vgPlain_string_match(pattern, stock_path);
    host_free(stock_path);
    return matches;
}

// With debug symbols for the C library, Memcheck also shows names such as __strchr_avx2.
static bool names_variant_of(const char *pattern, const char *name)
{
    const Routine *variant = routines_find_variant(pattern);

    return variant && (text_equals(variant->name, name) ||
                       (aliases_of(name) && aliases_of(name) == aliases_of(variant->name)));
}

// Each symbol of each object is held against each redirection, and nearly all differ early.
static bool may_match(const char *pattern, const char *text)
{
    while (*pattern && *pattern != '*' && *pattern == *text) {
        pattern++;
        text++;
    }
    return *pattern == *text || *pattern == '*' || *pattern == '?';
}

// The core matches redirections with this too, and those must stay exact.
Bool __wrap_vgPlain_string_match(const HChar *pattern, const HChar *text)
{
    if (objects_are_changing())
        return may_match(pattern, text) && __real_vgPlain_string_match(pattern, text);
    if (__real_vgPlain_string_match(pattern, text))
        return True;
    for (const char *const *alias = aliases_of(text); alias && *alias; alias++)
        if (__real_vgPlain_string_match(pattern, *alias))
            return True;
    return names_variant_of(pattern, text) || matches_stock_preload(pattern, text);
}

// Only suppressions use these names.
Bool __wrap_vgPlain_get_fnname_no_cxx_demangle(DiEpoch epoch, Addr address, const HChar **name,
                                               const InlIPCursor *inlined)
{
    if (!__real_vgPlain_get_fnname_no_cxx_demangle(epoch, address, name, inlined))
        return False;
    const Routine *routine = objects_routine_at(address);
    if (routine && routine->unit && aliases_of(routine->name))
        *name = aliases_of(routine->name)[0];
    return True;
}
