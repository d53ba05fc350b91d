#include "memcheck-lite/state/unchecked_code.h"

#include "base/array.h"
#include "memcheck-lite/state/platform.h"
#include "plugin/symbols.h"

typedef struct {
    Range code;
    bool only_nameless_vectors;
} Excuse;

static ARRAY(Excuse) excuses;

void unchecked_code_add(Range code)
{
    ARRAY_PUSH(excuses, (Excuse){code, false});
}

// strspn and its relatives load whole vectors for an instruction that ignores what follows a
// terminator.
void unchecked_code_add_string_instructions(Range code)
{
    enum { REACH_OF_LOADS = 160, LONGEST_OPCODE = 5 };

    for (Addr at = code.start; at + LONGEST_OPCODE <= code.end; at++)
        if (platform_is_string_instruction((const unsigned char *)at))
            unchecked_code_add((Range){at - REACH_OF_LOADS, at + 1});
}

void unchecked_code_add_nameless_vectors(Range code)
{
    ARRAY_PUSH(excuses, (Excuse){code, true});
}

void unchecked_code_forget(Range code)
{
    size_t kept = 0;

    ARRAY_FOR_EACH (excuse, excuses)
        if (!range_holds(code, excuse->code.start))
            excuses.items[kept++] = *excuse;
    excuses.count = kept;
}

bool unchecked_code_holds(Addr address)
{
    ARRAY_FOR_EACH (excuse, excuses)
        if (range_holds(excuse->code, address) &&
            (!excuse->only_nameless_vectors ||
             (platform_may_read_ahead((const unsigned char *)address) &&
              !symbols_function_start(address))))
            return true;
    return false;
}
