#include "memcheck-lite/checks/policy.h"

#include "memcheck-lite/state/fences.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/unchecked_code.h"

// Static and thread-local data have no forbidden bytes until the program fences something off.
bool policy_checks_access(Addr ip, BaseKind base, uint64_t offset)
{
    if (unchecked_code_holds(ip))
        return false;
    if (base == BASE_STACK)
        return !stack_is_plain();
    return fences_exist() || base == BASE_OTHER ||
           (base == BASE_CONSTANT &&
            (heap_owns(&heap, offset) || !memory_mapped_length(offset, 1)));
}
