// grindkit gate collect
#include "cli/commands/gate.h"
#include "cli/gate/collected.h"
#include "cli/gate/run/command_line.h"
#include "cli/gate/run/observe.h"
#include "cli/support/status.h"

int gate_collect(char **arguments)
{
    static GateRequest request;
    static Observation observation;
    const char *folder = NULL;
    const Option options[] = {
        {"--into", "FOLDER", &folder, "where to save the result, under a name of its own"},
        {"--measure", "LIST", &request.measures, "what to measure [as the entry says, or memory]"},
        {0},
    };

    gate_parse(&request, GATE_COLLECT, options, arguments, NULL);
    if (!folder)
        fail("collect needs --into=FOLDER");
    Settings settings = gate_recorded_settings(&request, true);
    settings_override(&settings, &request.settings);

    const char *path = collected_begin(folder, settings.measures,
                                       command_line_describe(texts_of(request.command)));
    observe(&observation, &settings, request.command, request.timeout_seconds);
    collected_save(path, &observation, settings.assumes_definedness);
    if (observation.doubts.count)
        return gate_explain_doubts(&request, &observation, "the saved result says so too");
    return STATUS_SUCCESS;
}
