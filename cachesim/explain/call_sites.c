#include "cachesim/explain/call_sites.h"

#include "base/text.h"
#include "plugin/core_private.h"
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
    UInt depth; // How many frames it took to name the last allocation from here.
} Caller;

// Dropped when code is loaded or unloaded.
static struct {
    UInt generation;
    Map callers; // By address.
    Arena arena;
} cache;

static Map sites; // By the texts of one or two callers.

static Bool user_wants_inline_info;

void call_sites_start(void)
{
    user_wants_inline_info = VG_(clo_read_inline_info);
    VG_(clo_read_inline_info) = True;
}

void call_sites_after_loading(void)
{
    VG_(clo_read_inline_info) = user_wants_inline_info;
}

// Template arguments and parameters do not count.
static bool name_contains(const char *function, const char *part)
{
    const char *found = VG_(strstr)(function, part);

    return found && (size_t)(found - function) < VG_(strcspn)(function, "<(");
}

static Role role_of(const char *function)
{
    if (name_contains(function, "std::") || name_contains(function, "__gnu_cxx::"))
        return ROLE_LIBRARY;
    bool wraps = name_contains(function, "alloc") || name_contains(function, "Alloc") ||
                 name_contains(function, "strdup") || name_contains(function, "strndup");
    return wraps ? ROLE_WRAPPER : ROLE_SITE;
}

// "function (file:line)". For code inlined from the C++ library, the line that it was inlined at.
static const Name *describe(Addr address)
{
    DiEpoch epoch = VG_(current_DiEpoch)();
    bool is_from_library = VG_(strstr)(symbols_source_line(address).file->text, "/c++/") != NULL;
    const char *text;

    VG_(clo_read_inline_info) = True; // Or the core ignores what it has read.
    InlIPCursor *cursor = VG_(new_IIPC)(epoch, address);
    VG_(clo_read_inline_info) = user_wants_inline_info;
    do
        text = VG_(describe_IP)(epoch, address, cursor);
    while (is_from_library && VG_(next_IIPC)(cursor));
    const char *after_address = VG_(strstr)(text, ": ");
    const Name *name = symbols_intern(after_address ? after_address + 2 : text);
    VG_(delete_IIPC)(cursor);
    return name;
}

static Caller *caller_at(Addr address)
{
    Caller *caller = map_get(&cache.callers, address, 0);

    if (!caller) {
        caller = arena_alloc(&cache.arena, sizeof *caller);
        *caller = (Caller){role_of(symbols_function_name(address)->text), describe(address), 1};
        map_put(&cache.callers, address, 0, caller);
    }
    return caller;
}

static const Data *site_named(const Name *wrapper, const Name *caller)
{
    Data *site = map_get(&sites, (uintptr_t)wrapper, (uintptr_t)caller);

    if (!site) {
        char *text = wrapper ? text_join(wrapper->text, " from ", caller->text, NULL)
                             : text_join(caller->text, NULL);
        site = data_named("heap", text);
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
        if (caller->role == ROLE_WRAPPER)
            wrapper = caller->text;
        if (caller->role == ROLE_SITE) {
            first->depth = i;
            return site_named(wrapper, caller->text);
        }
    }
    return NULL;
}

// Unwinding is most of the cost of an allocation, so it goes no deeper than it had to before.
const Data *call_sites_current(const WatchedCall *call)
{
    if (cache.generation != VG_(debuginfo_generation)()) {
        cache.generation = VG_(debuginfo_generation)();
        map_free(&cache.callers);
        arena_free(&cache.arena);
    }
    Caller *first = caller_at(call->return_address - 1);
    const Data *site = NULL;

    if (first->role != ROLE_SITE) {
        site = search_stack(call->thread, first, first->depth);
        site = site ? site : search_stack(call->thread, first, DEEPEST_STACK);
    }
    return site ? site : site_named(NULL, first->text);
}
