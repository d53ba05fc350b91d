#include "memcheck-lite/state/operators.h"

#include "base/array.h"
#include "base/map.h"
#include "base/text.h"
#include "memcheck-lite/state/memory.h"
#include "plugin/instruction.h"

static Map runnable; // All but the allocators', by entry.
static bool has_own, has_replaced_any;

// Beside a C++ library that is linked in statically, these may be its own or the program's.
static ARRAY(Addr) doubtful;

static bool is_cxx_library(const char *soname)
{
    return text_after(soname, "libstdc++.so") || text_after(soname, "libc++.so") ||
           text_after(soname, "libc++abi.so");
}

static bool calls(Operator definition, Addr callee)
{
    for (Addr at = definition.start; at < definition.start + definition.size; at++)
        if (instruction_direct_callee(at, definition.start + definition.size) == callee)
            return true;
    return false;
}

static bool has_source_outside_library(Addr entry)
{
    static const char *const library_files[] = {"new_op", "del_op", "stdlib_new_delete."};
    const HChar *file, *folder;
    UInt line;

    if (!VG_(get_filename_linenum)(VG_(current_DiEpoch)(), entry, &file, &folder, &line))
        return false;
    for (size_t i = 0; i < COUNT_OF(library_files); i++)
        if (text_after(VG_(basename)(file), library_files[i]))
            return false;
    return !VG_(strstr)(folder, "libcxx");
}

void operators_add(Operator definition, const OperatorHome *home)
{
    if (home->is_allocator)
        return;
    map_put(&runnable, definition.start, 0, &runnable);
    if (has_own || is_cxx_library(home->soname))
        return;
    Addr getter = home->new_handler_getter;
    if (!getter || (definition.is_plain_new && !calls(definition, getter)))
        has_own = true;
    else
        ARRAY_PUSH(doubtful, definition.start);
    if (has_replaced_any)
        memory_discard_translations();
    has_replaced_any = false;
}

void operators_forget(Addr start, SizeT length)
{
    map_remove_range(&runnable, start, length);
}

// The lines of an object cannot be asked for while it is being loaded.
bool operators_include_own(void)
{
    while (doubtful.count && !has_own)
        has_own = has_source_outside_library(doubtful.items[--doubtful.count]);
    return has_own;
}

bool operators_run_in_place(Addr entry)
{
    if (!map_get(&runnable, entry, 0))
        return false;
    has_replaced_any |= !operators_include_own();
    return has_own;
}
