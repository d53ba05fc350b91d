#include "cli/process/tools.h"

#include "base/spelling.h"
#include "base/text.h"

const Tool tools[] = {
    {"memcheck-lite", "memcheck", "find leaks, invalid accesses and uninitialised values", false,
     "Runs PROGRAM and reports its leaks, invalid accesses, bad frees and uses of uninitialised\n"
     "values, in Memcheck's words.",
     "# Fail on any error or leak\n"
     "grindkit memcheck-lite --error-exitcode=1 ./program\n"
     "# Also say where each uninitialised value was made\n"
     "grindkit memcheck-lite --track-origins=yes ./program"},
    {"cachesim", "cachegrind", "simulate caches and branch prediction", true,
     "Runs PROGRAM on simulated caches and branch predictors, and writes a profile with the\n"
     "counts of each source line, for grindkit annotate.",
     "# Record why each line misses\n"
     "grindkit cachesim --explain=yes --cachesim-out-file=caches.out ./program\n"
     "# Try a larger data cache\n"
     "grindkit cachesim --D1=65536,8,64 --cachesim-out-file=larger.out ./program"},
    {"callcount", "callgrind", "count calls and the instructions of each call path", true,
     "Runs PROGRAM and writes a profile with its exact calls and the instructions of each call\n"
     "path, for grindkit annotate and grindkit flame.",
     "# Profile a whole run\n"
     "grindkit callcount --callcount-out-file=calls.out ./program\n"
     "# Only the work below one function, with its cache misses\n"
     "grindkit callcount --toggle-collect=parse --cache-sim=yes ./program"},
    {0},
};

const Tool *tool_named(const char *name)
{
    for (const Tool *tool = tools; tool->name; tool++)
        if (text_equals(tool->name, name))
            return tool;
    return NULL;
}

const Tool *tool_replacing(const char *stock_name)
{
    for (const Tool *tool = tools; tool->name; tool++)
        if (text_equals(tool->stock_name, stock_name))
            return tool;
    return NULL;
}

const char *tool_name_close_to(const char *typed)
{
    Spelling spelling = {.typed = typed};

    for (const Tool *tool = tools; tool->name; tool++) {
        spelling_consider(&spelling, tool->name);
        spelling_consider(&spelling, tool->stock_name);
    }
    return spelling.closest;
}
