#include "memcheck-lite/errors/stock_names.h"

#include "grindkit_config.h"

#include "base/text.h"
#include "memcheck-lite/state/objects.h"
#include "memcheck-lite/state/operators.h"
#include "plugin/compat.h"
#include "plugin/hooks/hook.h"
#include "plugin/symbols.h"

#define STOCK_PRELOAD "/vgpreload_memcheck-" VALGRIND_PLATFORM ".so"

enum {
    MOST_ALIASES = 8,

    // How deep a stack goes within one routine, with what is inlined there.
    MOST_INNER_FRAMES = 4,

    // A frame this far into realloc stands for a call that only allocates.
    LIKE_MALLOC_OFFSET = 1,
};

// One line of a suppression's stack, as the core keeps it.
typedef struct {
    enum { PATTERN_OBJECT = 1, PATTERN_FUNCTION } kind;
    Bool is_literal;
    const HChar *text;
    UInt line;
} Pattern;

// What Memcheck may show where we show a routine: another name of the same code, or a function that
// the routine ends by jumping to.
typedef struct {
    const char *routine;
    const char *others[MOST_ALIASES];
    bool shows_first;   // The installed Memcheck always shows the first of them.
    bool stays_in_libc; // Some Memcheck leaves it alone, and may show only the library's path.
} Aliases;

#define COPY_VERSIONS "memcpy@@GLIBC_2.14", "memcpy@GLIBC_2.2.5"

static const Aliases aliases[] = {
    {"strchr", {"index"}, .shows_first = true},
    {"strrchr", {"rindex"}, .shows_first = true},
    {"memcmp", {"bcmp", "__memcmpeq"}, .shows_first = true},
    {"__memcmpeq", {"bcmp", "memcmp"}, .shows_first = true},
    {"memcpy", {"memmove", COPY_VERSIONS}, .shows_first = true},
    {"wmemcpy", {"memmove", "memcpy", COPY_VERSIONS}, .shows_first = true},
    {"memmove", .others = {"memcpy", COPY_VERSIONS, "bcopy"}},
    {"memccpy", .others = {"memmove", "memcpy", COPY_VERSIONS, "mempcpy"}},
    {"__strcpy_chk", .others = {"memmove", "memcpy", COPY_VERSIONS}},
    {"__memcpy_chk", .others = {"__memmove_chk"}},
    {"__memmove_chk", .others = {"__memcpy_chk"}},
    {"__mempcpy_chk", {"mempcpy", "memcpy", "memmove"}, .stays_in_libc = true},
    {"__memset_chk", {"memset"}, .stays_in_libc = true},
    {"wmemset", {"memset"}, .stays_in_libc = true},
    {"__wmemset_chk", {"wmemset", "memset"}, .stays_in_libc = true},
    {"wcpncpy", {"wmemset", "memset"}, .stays_in_libc = true},
    {"wcsncpy", {"memcpy"}, .stays_in_libc = true},
    {"wcpcpy", .stays_in_libc = true},
    {"wcscat", .stays_in_libc = true},
    {"wcsncat", .stays_in_libc = true},
    {"wmemcmp", .stays_in_libc = true},
    {"reallocarray", {"realloc"}, .shows_first = !VALGRIND_AT_LEAST(23)},
    {"memalign", .others = {"aligned_alloc"}},
    {"aligned_alloc", .others = {"memalign"}},
    {"posix_memalign", .others = {"memalign"}},
    {"valloc", .others = {"memalign"}},
};

// The innermost frame of the stack that suppressions are held against.
static struct {
    ExeContext *stack;
    bool is_expected;
    const char *routine; // NULL if the frame is not in one of ours.
    const Aliases *aliases;
    bool is_like_malloc, may_be_malloc;
} top;

// How the core reads the stack for the match that is under way.
static struct {
    Bool (*matches)(const void *pattern, const void *input, void *frames, UWord position);
    Bool (*has_frame)(void *frames, UWord position);
    UWord lost_frames; // At its outer end, for lack of room.
} core;

Frame *stock_names_frame_like_malloc(const Frame *entry)
{
    static const Frame *latest_entry;
    static Frame *frame;

    if (RARELY(entry != latest_entry)) {
        latest_entry = entry;
        frame = stacks_frame(&stacks, NULL, entry->ip + LIKE_MALLOC_OFFSET);
        frame->rule = entry->rule;
    }
    return frame;
}

static const Aliases *aliases_of(const char *routine)
{
    static const Aliases none;

    for (size_t i = 0; routine && i < COUNT_OF(aliases); i++)
        if (text_equals(aliases[i].routine, routine))
            return &aliases[i];
    return &none;
}

static bool is_reallocator(const char *routine)
{
    return text_after(routine, "realloc");
}

static const Routine *reallocator_at(Addr ip)
{
    const Routine *routine = objects_routine_at(ip - LIKE_MALLOC_OFFSET);
    return routine && is_reallocator(routine->name) ? routine : NULL;
}

static const char *name_in_preload(DiEpoch epoch, Addr ip)
{
    const HChar *object, *name;

    return VG_(get_objname)(epoch, ip, &object) &&
                   text_after(VG_(basename)(object), PRELOAD_PREFIX) &&
                   VG_(get_fnname)(epoch, ip, &name)
               ? symbols_intern(name)->text
               : NULL;
}

static void note_top(UInt position, DiEpoch epoch, Addr ip, void *context UNUSED)
{
    if (position)
        return;
    const Routine *routine = reallocator_at(ip) ? reallocator_at(ip) : objects_routine_at(ip);
    top.routine =
        routine && routine->run != routine_exit ? routine->name : name_in_preload(epoch, ip);
    top.aliases = aliases_of(top.routine);
    top.is_like_malloc = reallocator_at(ip);
}

void stock_names_expect_match(ExeContext *stack, bool is_leak)
{
    if (stack != top.stack)
        VG_(apply_ExeContext)(note_top, NULL, stack);
    top.stack = stack;
    // Only the stack of a block says whether realloc had one to start from.
    top.may_be_malloc = is_leak ? top.is_like_malloc : top.routine && is_reallocator(top.routine);
    top.is_expected = true;
}

// With debug symbols for the C library, Memcheck also shows names such as __strchr_avx2 and
// __GI_memcpy.
static bool is_name_of(const char *text, const char *routine)
{
    const Routine *variant = routines_find_variant(text);
    const char *plain = variant ? variant->name : text_after(text, "__GI_");

    return text_equals(plain ? plain : text, routine);
}

static bool fits(const Pattern *pattern, const char *name)
{
    return VG_(string_match)(pattern->text, name) || is_name_of(pattern->text, name);
}

static bool is_operator(const char *name, const char *start)
{
    return text_after(name, start) && routines_find(name);
}

static bool names_top_routine(const Pattern *pattern)
{
    for (const char *const *other = top.aliases->others; *other; other++)
        if (fits(pattern, *other))
            return true;
    return fits(pattern, top.routine) || (top.may_be_malloc && fits(pattern, "malloc"));
}

// Where operators run, one may end by jumping to another, or to the C library.
static bool names_running_operator(const Pattern *pattern, const void *input, void *frames,
                                   UWord position)
{
    bool frees = is_operator(pattern->text, "_Zd");
    Pattern any = {PATTERN_FUNCTION, .text = frees ? "_Zd*" : "_Zn*"};

    if (!is_operator(pattern->text, "_Z") || !operators_include_own())
        return false;
    if (position || !top.routine)
        return core.matches(&any, input, frames, position);
    return frees ? text_equals(top.routine, "free")
                 : text_equals(top.routine, "malloc") || VG_(strstr)(top.routine, "align");
}

static Bool has_frame_or_lost_it(void *frames, UWord position)
{
    return core.has_frame(frames, position - min_u64(position, core.lost_frames));
}

// The bundle's folder is in nobody's suppressions, but that of the distributions is.
static bool names_stock_preload(const Pattern *pattern)
{
    static const char *const paths[] = {VALGRIND_RUNTIME STOCK_PRELOAD,
                                        "/usr/libexec/valgrind" STOCK_PRELOAD};

    return VG_(string_match)(pattern->text, paths[0]) || VG_(string_match)(pattern->text, paths[1]);
}

static Bool matches_frame(const void *line, const void *input, void *frames, UWord position)
{
    static const Pattern our_preload = {PATTERN_OBJECT, .text = "*/" PRELOAD_PREFIX "*"};
    const Pattern *pattern = line;
    bool is_in_routine = !position && top.routine;

    if (!core.has_frame(frames, position) || core.matches(pattern, input, frames, position))
        return True;
    if (pattern->kind == PATTERN_FUNCTION)
        return (is_in_routine && names_top_routine(pattern)) ||
               names_running_operator(pattern, input, frames, position);
    if (pattern->kind != PATTERN_OBJECT)
        return False;
    if (is_in_routine && top.aliases->stays_in_libc && objects_libc_path() &&
        VG_(string_match)(pattern->text, objects_libc_path()))
        return True;
    return names_stock_preload(pattern) && core.matches(&our_preload, input, frames, position);
}

// Whether the patterns before this one describe the insides of a routine that we run in one piece.
static bool encloses_theirs(const Pattern *pattern)
{
    return top.routine && pattern->kind == PATTERN_FUNCTION &&
           is_name_of(pattern->text, top.routine);
}

// Whether this names a routine that Memcheck runs in one piece, and whose insides we may show.
static bool encloses_ours(const Pattern *pattern)
{
    return pattern->kind == PATTERN_FUNCTION &&
           (is_operator(pattern->text, "_Z") || text_equals(pattern->text, "strlcpy") ||
            text_equals(pattern->text, "strlcat"));
}

// Our extra frames push as many out of a full stack. After "...", those would match anything.
static bool may_have_lost_frames(const Pattern *patterns, UWord count,
                                 Bool (*is_star)(const void *))
{
    for (UWord i = 0; i < count; i++)
        if (is_star(&patterns[i]))
            return false;
    return VG_(get_ExeContext_n_ips)(top.stack) >= VG_(clo_backtrace_size);
}

// The core holds the frames of a suppression against a stack with this.
HOOK(Bool, vgPlain_generic_match, Bool whole, const void *lines, SizeT line_size, UWord count,
     UWord first, const void *inputs, SizeT input_size, UWord input_count, UWord first_input,
     Bool (*is_star)(const void *), Bool (*is_query)(const void *),
     Bool (*matches)(const void *, const void *, void *, UWord), void *frames,
     Bool (*has_frame)(void *, UWord))
{
#define MATCH(skipped_patterns, skipped_frames, ...)                                              \
    __real_vgPlain_generic_match(whole, lines, line_size, count, first + (skipped_patterns),      \
                                 inputs, input_size, input_count, first_input + (skipped_frames), \
                                 is_star, is_query, __VA_ARGS__)
    const Pattern *patterns = lines;

    if (!top.is_expected)
        return MATCH(0, 0, matches, frames, has_frame);
    tl_assert(line_size == sizeof(Pattern));
    top.is_expected = false;
    core.matches = matches;
    core.has_frame = has_frame;
    for (UWord depth = 0; depth <= MOST_INNER_FRAMES && depth < count; depth++)
        if ((!depth || encloses_theirs(&patterns[depth])) &&
            MATCH(depth, 0, matches_frame, frames, has_frame))
            return True;
    for (UWord depth = 1;
         encloses_ours(patterns) && depth <= MOST_INNER_FRAMES && has_frame(frames, depth);
         depth++) {
        core.lost_frames = may_have_lost_frames(patterns, count, is_star) ? depth : 0;
        if (MATCH(0, depth, matches_frame, frames, has_frame_or_lost_it))
            return True;
    }
    return False;
#undef MATCH
}

// Only suppressions use these names.
HOOK(Bool, vgPlain_get_fnname_no_cxx_demangle, DiEpoch epoch, Addr address, const HChar **name,
     const InlIPCursor *inlined)
{
    if (!__real_vgPlain_get_fnname_no_cxx_demangle(epoch, address, name, inlined))
        return False;
    const Routine *routine = objects_routine_at(address);
    if (reallocator_at(address) && !VALGRIND_AT_LEAST(21))
        *name = "malloc";
    else if (routine && aliases_of(routine->name)->shows_first)
        *name = aliases_of(routine->name)->others[0];
    return True;
}
