// Lets suppressions that name Memcheck's replacement routines and preload match ours, and the
// other way round.
#include "grindkit_config.h"

#include "base/host.h"
#include "base/map.h"
#include "base/text.h"
#include "memcheck-lite/intercepts/objects.h"
#include "plugin/core_private.h"

#define STOCK_PRELOAD "/vgpreload_memcheck-"

// What the core calls the memory for a suppression's "fun:" and "obj:" lines.
#define FRAME_PATTERN_PURPOSE "errormgr.sLTy."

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

// The patterns as they were written, by the addresses of their stand-ins.
static Map disguised;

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
    char *stock_path = text_join(VALGRIND_RUNTIME STOCK_PRELOAD, rest, NULL);
    bool matches = __real_vgPlain_string_match(pattern, stock_path);
    host_free(stock_path);
    return matches;
}

// With debug symbols for the C library, Memcheck also shows names such as __strchr_avx2 and
// __GI_memcpy. Returns NULL for other names.
static const char *plain_name_of(const char *name)
{
    const Routine *variant = routines_find_variant(name);

    return variant ? variant->name : text_after(name, "__GI_");
}

static bool names_variant_of(const char *pattern, const char *name)
{
    const char *plain = plain_name_of(pattern);

    return plain && (text_equals(plain, name) ||
                     (aliases_of(name) && aliases_of(name) == aliases_of(plain)));
}

// The core compares a pattern without wildcards by itself, so these get a stand-in that has one.
HChar *__wrap_vgPlain_strdup(const HChar *purpose, const HChar *text)
{
    if (!text_after(purpose, FRAME_PATTERN_PURPOSE) ||
        !(aliases_of(text) || plain_name_of(text) || VG_(strstr)(text, STOCK_PRELOAD)))
        return __real_vgPlain_strdup(purpose, text);
    HChar *stand_in = __real_vgPlain_strdup(purpose, "*");
    map_put(&disguised, (uintptr_t)stand_in, 0, __real_vgPlain_strdup(purpose, text));
    return stand_in;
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
    const char *written = map_get(&disguised, (uintptr_t)pattern, 0);
    pattern = written ? written : pattern;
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
