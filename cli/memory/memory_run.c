#include "cli/memory/memory_run.h"

#include <string.h>

const LossNames loss_names[LOSS_KINDS] = {
    {"definite", "Leak_DefinitelyLost", "definitely lost"},
    {"indirect", "Leak_IndirectlyLost", "indirectly lost"},
    {"possible", "Leak_PossiblyLost", "possibly lost"},
    {"reachable", "Leak_StillReachable", "still reachable"},
};

void records_add(Records *records, Record record)
{
    record.order = records->count;
    ARRAY_PUSH(*records, record);
}

CallStack record_stack(const Record *record, TraceRole role)
{
    ARRAY_FOR_EACH (trace, record->traces)
        if (trace->role == role)
            return trace->stack;
    return (CallStack){0};
}

CallStack call_stack_of(const StackFrame *frames, size_t depth)
{
    size_t size = depth * sizeof *frames;

    return (CallStack){depth ? memcpy(words_alloc(size), frames, size) : NULL, depth};
}

static void free_records(Records *records)
{
    ARRAY_FOR_EACH (record, *records)
        ARRAY_FREE(record->traces);
    ARRAY_FREE(*records);
}

void memory_run_free(MemoryRun *run)
{
    ARRAY_FREE(run->notices);
    free_records(&run->errors);
    free_records(&run->leaks);
    free_records(&run->descriptors);
    free_records(&run->sites);
}
