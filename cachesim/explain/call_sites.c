#include "cachesim/explain/call_sites.h"

#include "base/inline_syntax.h"
#include "base/source_kinds.h"
#include "base/text.h"
#include "cachesim/explain/runtime.h"
#include "plugin/core_private.h"
#include "plugin/inlining.h"
#include "plugin/symbols.h"

enum { DEEPEST_STACK = 16 };

typedef enum {
    ROLE_SITE,
    ROLE_WRAPPER, // Such as xmalloc: named, and so is the code that called it.
    ROLE_LIBRARY, // Such as std::vector: passed over.
} Role;

typedef struct {
    Role role;
    const Name *text;
    const Name *wrapper; // One that was inlined at the site, or NULL.
    bool is_of_runtime;
    UInt depth; // How many frames it took to name the last allocation from here.
} Caller;

// Dropped when code is loaded or unloaded.
static struct {
    UInt generation;
    Map callers, writes; // By address.
    Arena arena;
} cache;

static Map sites; // By the texts of one or two callers.

// Template arguments and parameters do not count.
static bool name_contains(const char *function, const char *part)
{
    const char *found = VG_(strstr)(function, part);

    return found && (size_t)(found - function) < VG_(strcspn)(function, "<(");
}

static bool has_name_of_library(const char *function)
{
    return name_contains(function, "std::") || name_contains(function, "__gnu_cxx::") ||
           text_starts_with_any(function + (*function == '<'),
                                TEXTS("std::", "alloc::", "core::", "T as ", "__rust", "__rdl_"));
}

static bool is_wrapper(const char *function)
{
    return name_contains(function, "alloc") || name_contains(function, "Alloc") ||
           name_contains(function, "strdup") || name_contains(function, "strndup");
}

// One of the functions, inlined or physical, that an address lies in.
typedef struct {
    Addr address;
    const InlinedCall *call; // NULL in the physical one.
    SourceLine source;       // Its file may be NULL.
} Frame;

static Frame innermost_frame(Addr address)
{
    return (Frame){address, inlining_at(address), symbols_source_line(address)};
}

static Frame outer_frame(Frame inlined)
{
    return (Frame){inlined.address, inlined.call->outer, {inlined.call->file, inlined.call->line}};
}

static const char *function_of(Frame frame)
{
    return (frame.call ? frame.call->function->name : symbols_function_name(frame.address))->text;
}

static SourceKind kind_of(Frame frame)
{
    return frame.source.file ? source_kind(frame.source.file->text) : SOURCE_UNKNOWN;
}

// For code inlined from the C++ or Rust library, the line that it was inlined at. That need not be
// the outermost: a thread's function is often inlined into the library's.
static Frame past_library(Frame frame)
{
    while (frame.call && kind_of(frame) <= SOURCE_OF_LIBRARY)
        frame = outer_frame(frame);
    return frame;
}

// "function (file:line)", or without lines "function (in object)".
static const Name *describe(Frame frame)
{
    const char *function = function_of(frame), *mark = frame.call ? INLINED_MARK : "";
    char *text = kind_of(frame) == SOURCE_UNKNOWN
                     ? text_join(function, " (in ", symbols_object_path(frame.address), ")", NULL)
                     : text_join(function, mark, " (", VG_(basename)(frame.source.file->text), ":",
                                 text_decimal(frame.source.line).text, ")", NULL);
    const Name *name = symbols_intern(text);

    host_free(text);
    return name;
}

// Rust's library is passed over too, except where it allocates the buffers of its own streams.
static Role role_of(Frame frame, bool is_of_runtime)
{
    const char *function = function_of(frame);
    SourceKind kind = kind_of(frame);
    bool goes_by_name = kind == SOURCE_UNKNOWN || is_of_runtime;

    if (!runtime_is_rust_stream(function) &&
        (kind == SOURCE_OF_LIBRARY || (goes_by_name && has_name_of_library(function))))
        return ROLE_LIBRARY;
    return is_wrapper(function) ? ROLE_WRAPPER : ROLE_SITE;
}

static Caller describe_caller(Addr address)
{
    Caller caller = {.is_of_runtime = runtime_owns(address, symbols_function_name(address)->text),
                     .depth = 1};
    Frame site = past_library(innermost_frame(address));

    for (Frame frame = site;; frame = outer_frame(frame)) {
        if (role_of(frame, caller.is_of_runtime) == ROLE_WRAPPER) {
            caller.wrapper = frame.call ? describe(frame) : NULL;
            site = frame.call ? past_library(outer_frame(frame)) : frame;
        }
        if (!frame.call)
            break;
    }
    caller.role = role_of(site, caller.is_of_runtime);
    caller.text = describe(site);
    return caller;
}

static Caller *caller_at(Addr address)
{
    Caller *caller = map_obtain(&cache.callers, address, 0, &cache.arena, sizeof *caller);

    if (!caller->text)
        *caller = describe_caller(address);
    return caller;
}

// If only the runtime lies beyond, the block is still the program's: a thread's function that was
// inlined into the library's looks like that without debug information.
static const Data *site_named(const Caller *first, const Name *wrapper, const Caller *origin)
{
    if (origin->is_of_runtime && !first->is_of_runtime) {
        origin = first;
        wrapper = NULL;
    }
    const Name *caller = origin->text;
    Data *site = map_get(&sites, (uintptr_t)wrapper, (uintptr_t)caller);

    if (!site) {
        char *text = wrapper ? text_join(wrapper->text, " from ", caller->text, NULL)
                             : text_join(caller->text, NULL);
        site = data_named("heap", text);
        site->is_of_runtime = origin->is_of_runtime;
        map_put(&sites, (uintptr_t)wrapper, (uintptr_t)caller, site);
        host_free(text);
    }
    return site;
}

// NULL if the nearest DEPTH callers hold no site.
static const Data *search_stack(ThreadId thread, Caller *first, UInt depth)
{
    Addr addresses[1 + DEEPEST_STACK]; // The first is in the allocator.
    UInt count = VG_(get_StackTrace)(thread, addresses, 1 + depth, NULL, NULL, 0);
    const Name *wrapper = NULL;

    for (UInt i = 1; i < count; i++) {
        const Caller *caller = caller_at(addresses[i]);
        if (caller->role == ROLE_WRAPPER || caller->wrapper)
            wrapper = caller->wrapper ? caller->wrapper : caller->text;
        if (caller->role == ROLE_SITE) {
            first->depth = i;
            return site_named(first, wrapper, caller);
        }
    }
    return NULL;
}

static void refresh_cache(void)
{
    if (cache.generation == VG_(debuginfo_generation)())
        return;
    cache.generation = VG_(debuginfo_generation)();
    map_free(&cache.callers);
    map_free(&cache.writes);
    arena_free(&cache.arena);
}

// Unwinding is most of the cost of an allocation, so it goes no deeper than it had to before.
const Data *call_sites_current(const WatchedCall *call)
{
    refresh_cache();
    Caller *first = caller_at(call->return_address - 1);
    const Data *site = NULL;

    if (first->role != ROLE_SITE) {
        site = search_stack(call->thread, first, first->depth);
        site = site ? site : search_stack(call->thread, first, DEEPEST_STACK);
    }
    return site ? site : site_named(first, first->wrapper, first);
}

// A routine such as memset is one step: its first and last stores are no lines of their own that
// contend more than the rest.
static const Name *describe_write(Addr instruction)
{
    const char *function = symbols_function_name(instruction)->text;

    if (runtime_schedules_threads(instruction, function))
        return symbols_intern("");
    if (!symbols_function_start(instruction) ||
        (!runtime_owns(instruction, function) &&
         !VG_(string_match)("*.S", symbols_source_line(instruction).file->text)))
        return describe(past_library(innermost_frame(instruction)));

    char *unversioned = text_copy(function, VG_(strcspn)(function, "@"));
    const Name *name = symbols_intern(unversioned);
    host_free(unversioned);
    return name;
}

const Name *call_sites_name_write(Addr instruction)
{
    refresh_cache();
    const Name *name = map_get(&cache.writes, instruction, 0);

    if (!name)
        map_put(&cache.writes, instruction, 0, (void *)(name = describe_write(instruction)));
    return *name->text ? name : NULL;
}
