#include "cli/profile/kernel.h"

#include <string.h>

#include "base/text.h"
#include "cli/support/files.h"

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && text_equals(text + strlen(text) - strlen(end), end);
}

// perf puts the kernel and each module in brackets, but also the nameless mappings of a process.
bool function_is_in_kernel(const Function *function)
{
    const char *object = files_base_name(function->object->text);

    if (*object == '[')
        return !text_starts_with_any(object,
                                     TEXTS("[unknown]", "[vdso", "[vsyscall]", "[vectors]",
                                           "[uprobes]", "[heap]", "[stack", "[anon", "[JIT]"));
    return ends_with(object, ".ko") || strstr(object, ".ko.") || text_after(object, "vmlinux") ||
           ends_with(function->name->text, "_[k]");
}
