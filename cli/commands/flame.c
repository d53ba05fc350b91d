// grindkit flame [options] FILE
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands/commands.h"
#include "cli/files.h"
#include "cli/flame/folded.h"
#include "cli/flame/svg.h"
#include "cli/options.h"
#include "cli/profile/reader.h"
#include "cli/profile/threads.h"
#include "cli/render/printable.h"
#include "cli/status.h"

static struct {
    const char *weight, *thread, *folded, *output;
} settings;

static const Usage usage = {
    "flame",
    "FILE",
    "Draws the call paths of a callcount profile as an SVG flame graph, to open in a browser.\n"
    "FILE may be - for standard input.",
    (const Option[]){
        {"--weight", "WHAT", &settings.weight,
         "instructions, calls or a recorded event such as D1mr [instructions]"},
        {"--thread", "N", &settings.thread, "only this thread"},
        {"--folded", NULL, &settings.folded, "print folded stacks (main;load;io 1234) instead"},
        {"--output", "FILE", &settings.output,
         "where to write [standard output; FILE.svg if that is a terminal]"},
        {"-o", "FILE", &settings.output, "the same"},
        {0},
    },
    .list_options = NULL,
};

static Column weight_in(const Profile *profile)
{
    if (!settings.weight)
        return (Column){COLUMN_SELF, 0};
    if (text_equals(settings.weight, "calls"))
        return (Column){COLUMN_CALLS, 0};

    const char *wanted = text_equals(settings.weight, "instructions") ? "Ir" : settings.weight;
    char *choices = text_join("calls", NULL);
    for (size_t event = 0; event < profile->events.count; event++) {
        const char *name = profile->events.items[event]->text;
        char *shorter = choices;
        choices = text_equals(name, wanted) ? NULL : text_join(shorter, " ", name, NULL);
        host_free(shorter);
        if (!choices)
            return (Column){COLUMN_SELF, event};
    }
    fail("%s: --weight: there is no event '%s' here; choose from: %s (callcount records more with "
         "--cache-sim=yes)",
         profile->source->text, wanted, choices);
}

static void write_graph(FILE *out, const Graph *graph)
{
    (settings.folded ? folded_write : svg_write)(out, graph);
}

static void write_file(const char *path, const char *profile_path, const Graph *graph)
{
    if (files_are_same(path, text_equals(profile_path, "-") ? "/dev/stdin" : profile_path))
        fail("%s: the graph would replace the profile that it is drawn from", path);

    FILE *out = fopen(path, "we");
    if (!out)
        fail("%s: cannot open: %s", path, strerror(errno));
    write_graph(out, graph);
    if (ferror(out) || fclose(out) != 0)
        fail("%s: cannot write: %s", path, strerror(errno));
}

static void write_beside(const char *profile_path, const Graph *graph)
{
    char *path = text_join(text_equals(profile_path, "-") ? "flame" : profile_path, ".svg", NULL);

    write_file(path, profile_path, graph);
    fputs("Flame graph: ", stdout);
    printable_write(stdout, path);
    fputc('\n', stdout);
    host_free(path);
}

int command_flame(char **arguments)
{
    if (options_parse(&usage, arguments) != 1)
        fail("flame takes one profile (see grindkit flame --help)");

    uint64_t thread = settings.thread ? options_positive_number("--thread", settings.thread) : 0;
    Profile profile = profile_read(arguments[0], WITHOUT_LINES);
    if (!profile.has_calls)
        fail("%s: a flame graph needs call paths, which only grindkit callcount records (with "
             "--cache-sim=yes, cache misses too)",
             profile.source->text);
    if (thread)
        threads_keep_only(&profile, thread);

    Graph graph = graph_of(&profile, weight_in(&profile));
    if (settings.output && !text_equals(settings.output, "-"))
        write_file(settings.output, arguments[0], &graph);
    else if (!settings.output && !settings.folded && isatty(STDOUT_FILENO))
        write_beside(arguments[0], &graph);
    else
        write_graph(stdout, &graph);
    graph_free(&graph);
    profile_free(&profile);
    return STATUS_SUCCESS;
}
