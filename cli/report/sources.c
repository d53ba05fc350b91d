#include "cli/report/sources.h"

#include <stdlib.h>
#include <string.h>

#include "base/source_kinds.h"
#include "base/text.h"
#include "cli/output/quoting.h"
#include "cli/profile/packed_lines.h"
#include "cli/support/files.h"

// Of a longer file, the page holds only the surroundings of the lines that ran.
enum { LONGEST_WHOLE_FILE = 3000, CONTEXT_LINES = 6 };

// What the files of one part may add to the page. The costliest is there in any case.
enum { BUDGET_MB = 16, MISSING_FILES_NAMED = 3 };

static const char not_found[] = "not found", too_much[] = "left out to keep the page small",
                  not_wanted[] = "left out by --no-source", changed[] = "changed since";

typedef ARRAY(ShownFile *) FileList;

// One profile, while its lines go into the files.
typedef struct {
    Sources *sources;
    Side side;
} Visit;

static bool is_same_text(const SourceText *a, const SourceText *b)
{
    if (!a || !b)
        return a == b;
    if (a->lines.count != b->lines.count)
        return false;
    for (size_t i = 0; i < a->lines.count; i++)
        if (!text_equals(a->lines.items[i], b->lines.items[i]))
            return false;
    return true;
}

static ShownFile *add_file(Sources *sources, const char *name, const SourceText *text,
                           const char *lack)
{
    size_t event_count = sources->shown->named->events.count;
    ShownFile *file =
        arena_alloc(&sources->arena, sizeof *file + event_count * sizeof *file->costs);

    file->name = name;
    file->text = text;
    file->lack = text ? NULL : lack;
    file->index = sources->files.count;
    ARRAY_PUSH(sources->files, file);
    return file;
}

// The later profile's files come first. Lines of two versions of a file do not match by number.
static ShownFile *new_file(Sources *sources, Side side, const char *path, const char *name)
{
    SourceFiles *search = side == AFTER ? sources->page->sources : sources->page->earlier_sources;
    const SourceText *text = search ? source_files_find(search, path) : NULL;
    const char *lack = search ? not_found : not_wanted;

    if (side == AFTER)
        return add_file(sources, name, text, lack);

    const char *earlier = word_format("%s (before)", files_tidy(path));
    ShownFile *later = map_get(&sources->by_tidy_name[AFTER], (uintptr_t)name, 0);
    if (text && text->is_newer)
        return add_file(sources, earlier, NULL, changed);
    return later && is_same_text(text, later->text) ? later
                                                    : add_file(sources, earlier, text, lack);
}

static ShownFile *file_named(Sources *sources, Side side, const Name *name)
{
    ShownFile *file = map_get(&sources->by_name[side], name->id, 0);

    if (file)
        return file;

    const Lineup *lineup = sources->shown->lineup;
    const Name *joint = lineup ? lineup_file(lineup, side, name) : NULL;
    const char *tidy = files_tidy((joint ? joint : name)->text);
    file = map_get(&sources->by_tidy_name[side], (uintptr_t)tidy, 0);
    file = file ? file : new_file(sources, side, name->text, tidy);
    file->is_on[side] = true;
    map_put(&sources->by_tidy_name[side], (uintptr_t)tidy, 0, file);
    map_put(&sources->by_name[side], name->id, 0, file);
    return file;
}

static ShownFile *note_position(Sources *sources, Side side, Position position)
{
    ShownFile *file = file_named(sources, side, position.file);

    if (position.line && profile_knows(position.file) &&
        !map_get(&sources->lines, file->index, position.line)) {
        map_put(&sources->lines, file->index, position.line, file);
        ARRAY_PUSH(file->lines, position.line);
    }
    return file;
}

static void add_line(void *context, const Line *line)
{
    const Visit *visit = context;
    const Shown *shown = visit->sources->shown;
    ShownFile *file = note_position(visit->sources, visit->side, line->position);

    for (size_t event = 0; event < shown->named->events.count; event++)
        file->costs[event][visit->side] += line->self[shown_event(shown, visit->side, event)];
}

static void add_profile(Sources *sources, Side side)
{
    const Profile *profile = sources->shown->profiles[side];
    const CallSite **sites = profile_sorted_sites(profile);

    profile_visit_lines(profile, add_line, &(Visit){sources, side});
    for (size_t i = 0; i < profile->call_sites.count; i++)
        note_position(sources, side, sites[i]->position);
    host_free(sites);
}

static uint64_t cost_of(const ShownFile *file)
{
    return max_u64(file->costs[0][BEFORE], file->costs[0][AFTER]);
}

static int compare_files(const void *first, const void *second)
{
    const ShownFile *a = *(ShownFile *const *)first, *b = *(ShownFile *const *)second;
    int order = compare_u64(cost_of(b), cost_of(a));

    return order ? order : strcmp(a->name, b->name);
}

static int compare_lines(const void *first, const void *second)
{
    return compare_u64(*(const uint32_t *)first, *(const uint32_t *)second);
}

// Those that have lines.
static FileList costliest_first(const Sources *sources)
{
    FileList files = {0};

    ARRAY_FOR_EACH (file, sources->files)
        if ((*file)->lines.count)
            ARRAY_PUSH(files, *file);
    ARRAY_SORT(files, compare_files);
    return files;
}

// Steps through the lines whose text the page holds.
typedef struct {
    const ShownFile *file;
    size_t next; // Among the lines that ran: the first whose surroundings are not yet behind.
    uint64_t number;
} Walk;

static bool step(Walk *walk)
{
    const ShownFile *file = walk->file;
    uint64_t length = file->text->lines.count;

    walk->number++;
    if (length <= LONGEST_WHOLE_FILE)
        return walk->number <= length;
    for (; walk->next < file->lines.count; walk->next++) {
        uint64_t line = file->lines.items[walk->next];
        if (line > walk->number + CONTEXT_LINES)
            walk->number = line - CONTEXT_LINES;
        if (walk->number <= line + CONTEXT_LINES)
            return walk->number <= length;
    }
    return false;
}

static void keep_within_budget(const Sources *sources)
{
    enum { BYTES_PER_LINE = 10 };
    FileList files = costliest_first(sources);
    size_t size = 0;

    ARRAY_FOR_EACH (entry, files) {
        ShownFile *file = *entry;
        bool is_first = !size;
        for (Walk walk = {.file = file}; file->text && step(&walk);)
            size += strlen(file->text->lines.items[walk.number - 1]) + BYTES_PER_LINE;
        if (file->text && !is_first && size > (size_t)BUDGET_MB << 20) {
            file->text = NULL;
            file->lack = too_much;
        }
    }
    ARRAY_FREE(files);
}

Sources sources_of(const Page *page, const Shown *shown)
{
    Sources sources = {.page = page, .shown = shown};

    add_profile(&sources, AFTER);
    if (shown->lineup)
        add_profile(&sources, BEFORE);
    ARRAY_FOR_EACH (file, sources.files)
        ARRAY_SORT((*file)->lines, compare_lines);
    keep_within_budget(&sources);
    return sources;
}

const ShownFile *sources_file(const Sources *sources, Side side, const Name *name)
{
    return map_get(&sources->by_name[side], name->id, 0);
}

static bool is_listed(const Sources *sources, const ShownFile *file, uint64_t line)
{
    size_t length = file->text && file->lines.count ? file->text->lines.count : 0;

    return map_get(&sources->lines, file->index, line) ||
           (line && line <= length && length <= LONGEST_WHOLE_FILE);
}

const ShownFile *sources_find_line(const Sources *sources, const char *name, uint64_t line)
{
    const char *tidy = files_tidy(name);
    const ShownFile *found = NULL;
    size_t count = 0;

    ARRAY_FOR_EACH (entry, sources->files) {
        const ShownFile *file = *entry;
        if (!is_listed(sources, file, line))
            continue;
        if (file->name == tidy)
            return file;
        if (text_equals(files_base_name(file->name), name)) {
            found = file;
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

bool sources_have_lines(const Sources *sources)
{
    return sources->lines.count != 0;
}

static void write_text(FILE *out, const ShownFile *file)
{
    const char *separator = "";

    fprintf(out, ",\"isNewer\":%d,\"length\":%zu,\"text\":[", file->text->is_newer,
            file->text->lines.count);
    for (Walk walk = {.file = file}; step(&walk); separator = ",") {
        char *text = printable_without_tabs(file->text->lines.items[walk.number - 1]);
        fprintf(out, "%s\n[%s,", separator, text_decimal(walk.number).text);
        quote_json_in_html(out, text);
        fputc(']', out);
        host_free(text);
    }
    fputc(']', out);
}

// Its costs are null for a side that has another version of it.
static void write_file(FILE *out, const ShownFile *file, const Shown *shown)
{
    fputs(file->index ? ",\n{\"name\":" : "{\"name\":", out);
    quote_json_in_html(out, file->name);
    fprintf(out, ",\"hasLines\":%d,\"isOfLibrary\":%d,\"costs\":", file->lines.count != 0,
            source_kind(file->name) == SOURCE_OF_LIBRARY);
    FOR_EACH_SIDE (side, shown) {
        fputs(side == shown->first_side ? "[" : ",", out);
        fputs(file->is_on[side] ? "\"" : "null", out);
        for (size_t event = 0; file->is_on[side] && event < shown->named->events.count; event++)
            fprintf(out, "%s ", text_decimal(file->costs[event][side]).text);
        fputs(file->is_on[side] ? "\"" : "", out);
    }
    fputc(']', out);
    if (file->text && file->lines.count)
        write_text(out, file);
    else if (file->lack)
        fprintf(out, ",\"lack\":\"%s\"", file->lack);
    fputc('}', out);
}

void sources_write_data(const Sources *sources)
{
    fputc('[', sources->page->out);
    ARRAY_FOR_EACH (file, sources->files)
        write_file(sources->page->out, *file, sources->shown);
    fputc(']', sources->page->out);
}

void sources_write_omissions(const Sources *sources)
{
    FILE *out = sources->page->out;
    const Shown *shown = sources->shown;
    FileList files = costliest_first(sources);
    size_t missing = 0, left_out = 0;
    uint64_t cost = 0;

    ARRAY_FOR_EACH (file, files) {
        left_out += (*file)->lack == too_much;
        if ((*file)->lack != not_found || !(*file)->is_on[AFTER])
            continue;
        cost += (*file)->costs[0][AFTER];
        if (!missing)
            fputs("<p class=\"remark\">Not found: ", out);
        if (missing++ < MISSING_FILES_NAMED)
            markup_write(out, "<code>{}</code>, ", (*file)->name);
    }
    if (missing > MISSING_FILES_NAMED)
        markup_write(out, "and {} more, ", text_grouped(missing - MISSING_FILES_NAMED).text);
    if (missing) {
        uint64_t total = shown->profiles[AFTER]->totals.self[shown_event(shown, AFTER, 0)];
        markup_write(out, "with {} of {}. Say where they are with -I or --path-map.</p>\n",
                     text_percentage(cost, total, 1).text, shown->named->events.items[0]->text);
    }
    if (left_out)
        markup_write(out,
                     "<p class=\"remark\">To keep the page small, it lacks the text of {} that "
                     "cost less.</p>\n",
                     word_counted(left_out, "file"));
    ARRAY_FREE(files);
}

void sources_free(Sources *sources)
{
    ARRAY_FOR_EACH (file, sources->files)
        ARRAY_FREE((*file)->lines);
    ARRAY_FREE(sources->files);
    for (Side side = BEFORE; side < SIDES; side++) {
        map_free(&sources->by_name[side]);
        map_free(&sources->by_tidy_name[side]);
    }
    map_free(&sources->lines);
    arena_free(&sources->arena);
}
