#include "cli/names/runtime_code.h"

#include <ctype.h>
#include <string.h>

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/names/function_names.h"
#include "cli/support/files.h"
#include "cli/support/words.h"

// musl's loader is its C library too, and so is not among these.
static bool object_is_loader(const char *path)
{
    return text_starts_with_any(files_base_name(path), TEXTS("ld-linux", "ld-2."));
}

bool object_is_preload(const char *path)
{
    return strstr(path, "vgpreload_");
}

bool object_is_runtime(const char *path)
{
    return object_is_loader(path) ||
           text_starts_with_any(files_base_name(path),
                                TEXTS("libc.so", "libc-2.", "libpthread", "libdl.so", "ld-musl",
                                      "libstdc++.so", "libc++.so", "libc++abi.so", "libgcc_s.so",
                                      "libstd-"));
}

// FILE from the folder that glibc compiled it in, "elf/./elf/rtld.c", or NULL if it is not glibc's.
// Debian's paths start with "./", and name that folder twice or lead into sysdeps.
static const char *within_glibc(const char *file)
{
    const char *rest = strstr(file, "/glibc-2.");

    if (rest)
        return text_past(text_find(rest + 1, "/"), "/");
    if (!(rest = text_after(file, "./")))
        return NULL;

    const char *end = text_find(rest, "/"), *again = text_after(end, "/./");
    bool is_twice = again && strncmp(again, rest, (size_t)(end - rest) + 1) == 0;
    return is_twice || text_starts_with_any(end, TEXTS("/../sysdeps/", "/../include/list")) ? rest
                                                                                            : NULL;
}

bool code_is_runtime(const char *file, const char *object)
{
    return text_equals(object, PROFILE_UNKNOWN_NAME) ? within_glibc(file) != NULL
                                                     : object_is_runtime(object);
}

// The C library's variants of a string routine start with "__". The plain name is the loader's own
// copy, or the code with which it picks a variant.
static bool is_in_loader(const char *name, const char *file, const char *object)
{
    const char *source = within_glibc(file);

    if (text_starts_with_any(name, TEXTS("__tls_get_addr", "_dl_tlsdesc"))) // Part of each access.
        return false;
    if (!text_equals(object, PROFILE_UNKNOWN_NAME))
        return object_is_loader(object);
    if (!source)
        return text_equals(file, PROFILE_UNKNOWN_NAME) && text_after(name, "_dl_");
    return text_after(source, "elf/") || (*name != '_' && strstr(source, "/multiarch/"));
}

static bool is_allocator_entry(const char *name)
{
    const char *bare = text_after(name, "__libc_") ? text_after(name, "__libc_") : name;

    return text_is_among(word_part(bare, strcspn(bare, "@")),
                         TEXTS("malloc", "calloc", "realloc", "free", "cfree", "memalign",
                               "posix_memalign", "aligned_alloc", "valloc", "pvalloc"));
}

static bool is_in_allocator(const char *name, const char *file, const char *object)
{
    const char *source = within_glibc(file);

    if (text_starts_with_any(files_base_name(object),
                             TEXTS("libjemalloc", "libtcmalloc", "libmimalloc")))
        return true;
    if (!code_is_runtime(file, object))
        return false;
    if (source)
        return text_after(source, "malloc/") &&
               text_is_among(files_base_name(source), TEXTS("malloc.c", "arena.c", "morecore.c"));
    return is_allocator_entry(name) ||
           text_starts_with_any(name,
                                TEXTS("_int_", "sysmalloc", "systrim", "malloc_consolidate",
                                      "unlink_chunk", "tcache_", "alloc_perturb", "arena_get"));
}

RuntimePart runtime_part(const char *name, const char *file, const char *object)
{
    if (is_in_loader(name, file, object))
        return RUNTIME_LOADER;
    if (!is_in_allocator(name, file, object))
        return RUNTIME_OTHER;
    return is_allocator_entry(name) || text_after(name, "operator ") ? RUNTIME_ALLOCATOR
                                                                     : RUNTIME_WITHIN_ALLOCATOR;
}

// Rust lets a crate implement a trait only if the trait or one of the types is its own. So a method
// such as "<u32 as core::fmt::Display>::fmt", which names no other crate, is the library's.
static bool is_method_of_rust_library(const char *name)
{
    size_t depth = 0;

    if (*name != '<')
        return false;
    for (const char *next = name; *next; next++) {
        depth += (size_t)(*next == '<') - (size_t)(*next == '>' && next[-1] != '-');
        if (!depth)
            return text_after(next, ">::") != NULL;
        if ((!isalpha((unsigned char)*next) && *next != '_') || !strchr("<([ &*,", next[-1]))
            continue;
        size_t length = strcspn(next, "<>()[] ,;:");
        bool is_crate = text_after(next + length, "::") || next[length] == '[';
        if (is_crate && !text_is_among(word_part(next, length), TEXTS("core", "alloc", "std")))
            return false;
    }
    return false;
}

bool function_is_of_library(const char *name)
{
    return function_is_runtime(name) || is_method_of_rust_library(name) ||
           text_starts_with_any(name, TEXTS("hashbrown::", "<hashbrown::", "__rustc::"));
}
