// grindkit report [options] FILE..., and grindkit report --diff [options] BEFORE AFTER
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/compare/comparable.h"
#include "cli/memory/memory_json.h"
#include "cli/profile/decimals.h"
#include "cli/profile/runtime_groups.h"
#include "cli/read/reader.h"
#include "cli/report/input_kind.h"
#include "cli/report/parts.h"
#include "cli/support/options.h"
#include "cli/support/status.h"
#include "cli/support/whole_file.h"

#define USUAL_OUTPUT "report.html"

enum { USUAL_FINDINGS = 1000 };

static struct {
    const char *output, *no_source, *findings, *names, *inlined, *diff, *force;
    SourceFiles sources;
    OwnerRules owners;
} settings;

static const Usage usage = {
    "report",
    "FILE... | --diff BEFORE AFTER",
    "Writes one HTML page that needs no other file and no network. Each FILE is a profile that\n"
    "annotate reads, a result of memcheck-lite (--memcheck-lite-out-file), or an XML log of it or\n"
    "of Memcheck (--xml=yes); - is standard input.",
    (const Option[]){
        {"--output", "FILE", &settings.output,
         "where to write [standard output; " USUAL_OUTPUT " if that is a terminal]"},
        {"-o", "FILE", &settings.output, "the same"},
        {"--no-source", NULL, &settings.no_source, "put no source text into the page"},
        {"--findings", "N|all", &settings.findings, "how many errors, and leaks, of a run [1000]"},
        ALL_FRAMES_OPTION(&settings.owners),
        NAMES_OPTION(&settings.names),
        INLINE_OPTION(&settings.inlined, "own"),
        {"--diff", NULL, &settings.diff, "show what changed from one profile to another"},
        {"--force", NULL, &settings.force, "with --diff, accept different cache geometries"},
        {0},
    },
    .list_options = (const ListOption[]){SOURCE_OPTIONS(&settings.sources),
                                         ALLOCATORS_OPTION(&settings.owners),
                                         {0}},
    .examples = "# A profile and a memory result on one page\n"
                "grindkit report -o report.html callcount.out.4242 memory.json\n"
                "# What got cheaper or dearer\n"
                "grindkit report --diff -o change.html old.out new.out",
};

// Whether a source is newer depends on the file that names it, so each has a search of its own.
static SourceFiles sources_for(const char *path)
{
    SourceFiles sources = {0};
    struct stat status;

    ARRAY_APPEND(sources.folders, settings.sources.folders);
    ARRAY_APPEND(sources.path_maps, settings.sources.path_maps);
    if (!text_equals(path, "-") && stat(path, &status) == 0)
        sources.profiled = status.st_mtim;
    return sources;
}

static Profile read_profile(const Page *page, const char *path)
{
    return profile_read_inlined(path, WITH_PACKED_LINES | WITH_TIMELINE, &settings.owners,
                                (InlineRules){.mode = page->inlined});
}

static void add_memory_run(Page *page, const char *path, InputKind kind)
{
    MemoryRun run = kind == INPUT_MEMORY_XML ? memory_read_xml(path)
                                             : memory_read_json(path, frame_name_for_display);
    Profile heap = {0};

    ARRAY_FOR_EACH (notice, run.notices)
        give_warning("%s: %s", run.file, *notice);
    if (run.has_heap) {
        input_kind_rewind(path);
        heap = read_profile(page, path);
    }
    memory_part_write(page, &run, &heap);
    profile_free(&heap);
    memory_run_free(&run);
}

static void add_file(Page *page, const char *path)
{
    InputKind kind = input_kind_of(&path);
    SourceFiles sources = sources_for(path);

    page->sources = settings.no_source ? NULL : &sources;
    if (kind == INPUT_PROFILE) {
        Profile profile = read_profile(page, path);
        if (runtime_groups_are_wanted(settings.owners.all_frames, page->inlined))
            runtime_groups_form(&profile, MEMBERS_LINES);
        profile_part_write(page, &profile);
        profile_free(&profile);
    } else {
        add_memory_run(page, path, kind);
    }
    page->sources = NULL;
    source_files_free(&sources);
}

// Of a memory result, that is its heap profile.
static Profile read_for_change(const Page *page, const char *path, SourceFiles *sources)
{
    const char *name = path;

    if (input_kind_of(&path) == INPUT_MEMORY_XML)
        fail(
            "%s: --diff compares profiles, and an XML log holds none (to compare errors and leaks, "
            "see grindkit gate --help)",
            name);
    *sources = sources_for(path);
    return profile_read_by(path, profile_detail_for(WITH_PACKED_LINES, page->inlined),
                           &settings.owners);
}

static void add_change(Page *page, char **paths)
{
    SourceFiles sources[SIDES];
    Profile before = read_for_change(page, paths[BEFORE], &sources[BEFORE]);
    Profile after = read_for_change(page, paths[AFTER], &sources[AFTER]);
    Lineup lineup;

    const char *note = comparable_show_inlined(&before, &after, WITH_PACKED_LINES,
                                               (InlineRules){.mode = page->inlined});
    if (runtime_groups_are_wanted(settings.owners.all_frames, page->inlined))
        comparable_group_runtime(&before, &after, MEMBERS_LINES);
    decimals_align(&before, &after);
    const char *remark = comparable_add_estimates(&before, &after);
    lineup_init(&lineup, &before, &after, page->names, settings.force);
    if (note)
        profile_describe(&lineup.joint, note);
    if (remark)
        profile_describe(&lineup.joint, remark);
    page->earlier_sources = settings.no_source ? NULL : &sources[BEFORE];
    page->sources = settings.no_source ? NULL : &sources[AFTER];
    change_part_write(page, &lineup);
    page->sources = page->earlier_sources = NULL;

    lineup_free(&lineup);
    profile_free(&before);
    profile_free(&after);
    for (Side side = BEFORE; side < SIDES; side++)
        source_files_free(&sources[side]);
}

static void check_arguments(int count, char **arguments)
{
    if (settings.diff && count != SIDES)
        fail(
            "report --diff takes two profiles, the earlier one first (see grindkit report --help)");
    if (!count)
        fail("report takes one or more files (see grindkit report --help)");
    if (settings.force && !settings.diff)
        fail("--force goes with --diff");
    options_check_inputs(arguments);
    source_files_check_options(&settings.sources);
}

int command_report(char **arguments)
{
    check_arguments(options_parse(&usage, arguments), arguments);

    size_t findings = options_number_or_all("--findings", settings.findings, USUAL_FINDINGS);
    Page page = {name_style_of(settings.names, NAMES_SHORT),
                 inline_mode_of(settings.inlined, INLINE_OWN, true), .most_findings = findings};
    const char *output = settings.output         ? settings.output
                         : isatty(STDOUT_FILENO) ? USUAL_OUTPUT
                                                 : "-";
    bool is_printed = text_equals(output, "-");

    if (!is_printed)
        whole_file_spare_inputs(output, arguments, "the report");
    page_open(&page);
    if (settings.diff)
        add_change(&page, arguments);
    else
        for (char **path = arguments; *path; path++)
            add_file(&page, *path);

    char *text = page_close(&page);
    if (is_printed)
        fputs(text, stdout);
    else
        whole_file_write(output, whole_file_put_text, text);
    if (!is_printed && !settings.output)
        puts("Report: " USUAL_OUTPUT);
    host_free(text);
    source_files_free(&settings.sources);
    ARRAY_FREE(settings.owners.allocators);
    return STATUS_SUCCESS;
}
