// Tells the lifecycle of an exec, and of the last moment at which all threads exist.
#include "plugin/exec_check.h"
#include "plugin/hooks/hook.h"
#include "plugin/lifecycle.h"

// The core asks this at each exec, before it checks that the exec can succeed.
HOOK(Bool, vgPlain_should_we_trace_this_child, const HChar *program, const HChar **arguments)
{
    Bool is_traced = __real_vgPlain_should_we_trace_this_child(program, arguments);

    if (is_traced)
        exec_check_before_tracing();
    lifecycle_expect(is_traced ? ENDS_BY_TRACED_EXEC : ENDS_BY_UNTRACED_EXEC);
    return is_traced;
}

// The core ends the other threads at exit_group, at a fatal signal, and at an exec's point of no
// return.
HOOK(void, vgPlain_nuke_all_threads_except, ThreadId survivor, Int reason)
{
    lifecycle_before_threads_end(survivor);
    __real_vgPlain_nuke_all_threads_except(survivor, reason);
}
