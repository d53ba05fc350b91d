#include "cli/gate/run/runtime_leaks.h"

#include <fnmatch.h>

#include "base/text.h"
#include "cli/process/plugin_folder.h"
#include "cli/support/input.h"

typedef struct {
    const char *kind, *function;
} Pattern;

static ARRAY(Pattern) patterns;

void runtime_leaks_load(void)
{
    const char *kind = NULL, *value;
    Input input;

    input_open(&input, plugin_folder_program("runtimes.supp"));
    for (const char *line; (line = input_next_line(&input));) {
        if ((value = text_after(line, "match-leak-kinds: ")))
            kind = word(value);
        else if ((value = text_after(line, "fun:")))
            ARRAY_PUSH(patterns, (Pattern){kind, word(value)});
    }
    input_close(&input);
}

bool runtime_leaks_include(const Record *leak)
{
    CallStack stack = record_stack(leak, TRACE_PLACE);

    ARRAY_FOR_EACH (pattern, patterns)
        for (size_t i = 0; pattern->kind == leak->kind && i < stack.depth; i++)
            if (stack.frames[i].function &&
                fnmatch(pattern->function, stack.frames[i].function, 0) == 0)
                return true;
    return false;
}
