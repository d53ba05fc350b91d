#include "cli/read/heap_owners.h"

#include <string.h>

#include "base/source_kinds.h"
#include "base/text.h"
#include "cli/names/function_names.h"
#include "cli/names/name_matching.h"
#include "cli/names/runtime_code.h"

static bool holds_any(const char *text, const char *const *parts)
{
    while (*parts && !strstr(text, *parts))
        parts++;
    return *parts != NULL;
}

static bool is_allocator(const FrameFacts *frame, const OwnerRules *rules)
{
    if (frame->object && object_is_preload(frame->object))
        return true;
    ARRAY_FOR_EACH (pattern, rules->allocators)
        if (frame->function && function_fits(frame->function, *pattern))
            return true;
    return frame->function &&
           text_starts_with_any(frame->function, TEXTS("operator new(", "operator new[]("));
}

// Massif and Grindkit 0.1.0 give inlined code neither a folder nor a scope. That leaves the names
// of the headers through which C++'s containers allocate. Rust's library has names that any crate
// may.
static bool is_inlined_from_runtime(const FrameFacts *frame)
{
    static const char *const headers[] = {"stl_",
                                          "new_allocator.h",
                                          "alloc_traits.h",
                                          "allocator.h",
                                          "allocated_ptr.h",
                                          "vector.tcc",
                                          "deque.tcc",
                                          "list.tcc",
                                          "hashtable.h",
                                          "hashtable_policy.h",
                                          "basic_string.",
                                          "unordered_",
                                          "shared_ptr",
                                          "unique_ptr.h",
                                          "std_",
                                          "forward_list.",
                                          "invoke.h",
                                          NULL};

    if (*frame->file != '/' && strstr(frame->file, ".rs"))
        return !frame->is_in_own_file;
    return strstr(frame->file, "/include/c++/") ||
           (!frame->is_in_own_file && text_starts_with_any(frame->file, headers));
}

// Massif, which names no object beside a line, may cut a stack between an inlined frame and its
// holder. Such a frame has neither a scope nor parameters.
static bool may_be_inlined(const FrameFacts *frame)
{
    return frame->is_inlined ||
           (!frame->object && frame->function && *frame->function != '<' &&
            !text_has(":(", *text_find(frame->function, ":(<")) && !heap_is_start(frame));
}

static bool is_runtime_source(const FrameFacts *frame)
{
    static const char *const of_rust[] = {
        "/rustc/",           "/rustc-",          "/rustlib/",
        "/rust/deps/",       "library/std/src/", "library/alloc/src/",
        "library/core/src/", "/hashbrown",       NULL};

    return (strstr(frame->file, ".rs") && holds_any(frame->file, of_rust)) ||
           (may_be_inlined(frame) && is_inlined_from_runtime(frame));
}

// Massif names no object where it has a line, as it has for a C library with debug information.
static bool is_named_like_libc(const char *function)
{
    return text_starts_with_any(function, TEXTS("__", "_IO_", "_dl_", "_nl_")) ||
           strstr(function, "@GLIBC") ||
           text_is_among(function,
                         TEXTS("fopen", "fdopen", "opendir", "getline", "getdelim", "fgets",
                               "fread", "fwrite", "puts", "fputs", "putchar", "printf", "fprintf",
                               "vfprintf", "asprintf", "vasprintf", "qsort", "qsort_r", "setlocale",
                               "call_init", "allocate_dtv", "allocate_stack"));
}

static bool is_runtime(const FrameFacts *frame)
{
    if ((frame->object && object_is_runtime(frame->object)) ||
        (frame->file && is_runtime_source(frame)))
        return true;
    if (!frame->function)
        return false;
    // Rust names a method after its type, even if the program gave it to one of the library's.
    if (*frame->function == '<' && frame->file && *frame->file == '/')
        return false;
    return function_is_of_library(frame->function) ||
           (!frame->object && is_named_like_libc(frame->function)) ||
           strstr(frame->function, " as alloc::");
}

// Without a record of inlining, a function of the program's may have a line of the C++ library.
static bool is_library(const FrameFacts *frame)
{
    if (frame->object && object_is_system_library(frame->object))
        return true;
    if (!frame->file)
        return frame->is_beside_lines;
    return source_kind(frame->file) == SOURCE_OF_LIBRARY && !strstr(frame->file, "/include/c++/");
}

Standing heap_standing(const FrameFacts *frame, const OwnerRules *rules)
{
    if (is_allocator(frame, rules))
        return STANDING_ALLOCATOR;
    if (is_runtime(frame))
        return STANDING_RUNTIME;
    if (!frame->function || function_is_address(frame->function) ||
        text_equals(frame->function, NAMELESS_INLINED_FUNCTION))
        return STANDING_NAMELESS;
    if (function_wraps_allocator(function_bare_name(word(frame->function))))
        return STANDING_WRAPPER;
    return is_library(frame) ? STANDING_LIBRARY : STANDING_OWN;
}

bool heap_is_start(const FrameFacts *frame)
{
    return frame->function &&
           text_is_among(frame->function,
                         TEXTS("main", "(below main)", "start_thread", "_dl_init", "_dl_start"));
}

bool heap_keeps(const char *function, const OwnerRules *rules)
{
    return rules->all_frames || (rules->kept && function_fits(function, rules->kept));
}
