#include "cli/tools.h"

#include "base/text.h"

const Tool tools[] = {
    {"memcheck-lite", "memcheck", "find leaks and invalid heap accesses", false},
    {"cachesim", "cachegrind", "simulate caches and branch prediction", true},
    {"callcount", "callgrind", "count calls and the instructions of each call path", true},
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
