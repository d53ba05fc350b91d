// Mends the path of an exec, and fails one that the core would die of.
#include "plugin/exec_check.h"
#include "plugin/guest.h"
#include "plugin/hooks/hook.h"
#include "plugin/own_program.h"

typedef struct {
    enum { COMPLETE = 1 } state;
    SysRes result;
} SyscallStatus;

enum { BY_EXECVE };

// The core comes here with the path that it has made of execveat's descriptor and name.
HOOK(void, handle_pre_sys_execve, ThreadId thread, SyscallStatus *status, Addr path, Addr arguments,
     Addr environment, UInt call, Bool path_is_the_programs)
{
    if (!path_is_the_programs || exec_text_size(path)) {
        const char *program = own_program_behind((const char *)path);
        if (program) {
            path = (Addr)program;
            path_is_the_programs = False;
        }
        int error = exec_check((const char *)path, arguments, environment);
        if (error) {
            *status = (SyscallStatus){COMPLETE, {._isError = True, ._val = (UWord)error}};
            return;
        }
    }
    __real_handle_pre_sys_execve(thread, status, path, arguments, environment, call,
                                 path_is_the_programs);
}

// For execve, the core's call of that function stays within one object file.
HOOK(void, vgSysWrap_generic_sys_execve_before, ThreadId thread, void *layout UNUSED,
     void *arguments UNUSED, SyscallStatus *status, UWord *flags UNUSED)
{
    __wrap_handle_pre_sys_execve(thread, status, guest_register(thread, GUEST_ARGUMENT_1_OFFSET),
                                 guest_register(thread, GUEST_ARGUMENT_2_OFFSET),
                                 guest_register(thread, GUEST_ARGUMENT_3_OFFSET), BY_EXECVE, True);
}
