// Follows the objects that the core redirects routines in.
#include "memcheck-lite/errors/stock_names.h"
#include "memcheck-lite/state/objects.h"
#include "plugin/hooks/hook.h"
#include "plugin/native.h"

// For a tool that is called Memcheck the core replaces some of the loader's string routines itself,
// and refuses to run if they have no symbols. We need none of that.
HOOK(void, vgPlain_redir_initialise, void)
{
    VG_(details_name)("memcheck-lite");
    __real_vgPlain_redir_initialise();
    VG_(details_name)(STOCK_TOOL_NAME);
}

HOOK(void, vgPlain_redir_notify_new_DebugInfo, const DebugInfo *object)
{
    __real_vgPlain_redir_notify_new_DebugInfo(object);
    objects_add(object);
}

HOOK(void, vgPlain_redir_notify_delete_DebugInfo, const DebugInfo *object)
{
    objects_remove(object);
    __real_vgPlain_redir_notify_delete_DebugInfo(object);
}

// The core would replace every operator new and delete, the program's own too. And it would take
// mi_free for a plain free, where that is another name for it.
HOOK(Addr, vgPlain_redir_do_lookup, Addr entry, Bool *is_wrapped)
{
    if (native_awaits_translation(entry))
        return entry;
    Addr target = __real_vgPlain_redir_do_lookup(entry, is_wrapped);
    if (objects_is_needless_replacement(target)) {
        if (is_wrapped)
            *is_wrapped = False;
        return entry;
    }
    bool is_ours = target != entry && objects_routine_at(target);
    const Routine *own = is_ours ? objects_routine_at(entry) : NULL;

    return is_ours && (objects_keeps_own_allocator(entry) || (own && own->flags & IS_MIMALLOC))
               ? entry
               : target;
}

// Each symbol of each object is held against each redirection, and nearly all differ early.
HOOK(Bool, vgPlain_string_match, const HChar *pattern, const HChar *text)
{
    while (*pattern && *pattern != '*' && *pattern == *text) {
        pattern++;
        text++;
    }
    return (*pattern == *text || *pattern == '*' || *pattern == '?') &&
           __real_vgPlain_string_match(pattern, text);
}
