#include "tests/fuzz/reader.h"

#include <stdio.h>

#include "base/text.h"
#include "cli/gate/code_marks.h"
#include "cli/gate/collected.h"
#include "cli/gate/run/results.h"
#include "cli/gate/sources.h"
#include "cli/memory/tool_log.h"
#include "cli/process/executable.h"
#include "cli/support/status.h"

static void read_executable(const char *path)
{
    Executable executable = executable_at(path);

    printf("supported: %d, static: %d\n", executable.is_supported, executable.is_static);
    printf("mark: %x\n", code_mark_at(path, 0));
}

static void read_log(const char *path)
{
    ToolLog log = {0};

    tool_log_add(&log, path);
    printf("%zu events\n", log.events.count);
    tool_log_free(&log);
}

// As the gate does after a run. The result goes to observed.gate.json.
static void observe_file(const char *path, unsigned measures)
{
    static Observation observation;

    observation = (Observation){measures, "demo", .platform = "x86-64"};
    Program *program = observation_program(&observation, "demo");
    program->starts = 1;
    if (measures == MEASURE_MEMORY)
        memory_result_add(&observation, program, path);
    else
        profile_result_add(&observation, program, path, measures);
    findings_sort(&observation.findings);
    collected_save("observed.gate.json", &observation, false);
}

int reader_main(int argc, char **argv)
{
    if (argc != 3)
        fail("usage: reader KIND FILE");
    const char *kind = argv[1], *path = argv[2];

    sources_find_root(path);
    if (text_equals(kind, "eh-frame"))
        read_eh_frame(path);
    else if (text_equals(kind, "dwarf"))
        read_dwarf(path);
    else if (text_equals(kind, "symbols"))
        read_symbols(path);
    else if (text_equals(kind, "executable"))
        read_executable(path);
    else if (text_equals(kind, "log"))
        read_log(path);
    else if (text_equals(kind, "gate-memory"))
        observe_file(path, MEASURE_MEMORY);
    else if (text_equals(kind, "gate-cache"))
        observe_file(path, MEASURE_INSTRUCTIONS | MEASURE_CACHE);
    else if (text_equals(kind, "gate-calls"))
        observe_file(path, MEASURE_CALLS);
    else
        fail("there is no reader '%s'", kind);
    return status_after_output(STATUS_SUCCESS);
}
