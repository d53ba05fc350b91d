#include "cli/report/source_heat.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/output/quoting.h"
#include "cli/profile/decimals.h"
#include "cli/profile/packed_lines.h"
#include "cli/support/files.h"

// Of a longer file, the page holds only the surroundings of the lines that ran.
enum { LONGEST_WHOLE_FILE = 3000, CONTEXT_LINES = 6 };

// What the files of one profile may add to the page. The costliest is there in any case.
enum { BUDGET_MB = 16, MISSING_FILES_NAMED = 3 };

static HotFile *file_named(SourceHeat *heat, const Name *name)
{
    HotFile *file = map_obtain(&heat->files_by_name, name->id, 0, &heat->arena, sizeof *file);

    if (!file->name) {
        file->name = name;
        file->text = page_source(heat->page, name->text);
        file->costs = arena_alloc(&heat->arena, heat->profile->events.count * sizeof(uint64_t));
        ARRAY_PUSH(heat->files, file);
    }
    return file;
}

static void add_line(void *context, const Line *line)
{
    SourceHeat *heat = context;
    uint32_t number = line->position.line;

    if (!number || !profile_knows(line->position.file))
        return;
    HotFile *file = file_named(heat, line->position.file);
    profile_add_counts(heat->profile, file->costs, line->self);
    if (!file->text)
        return;

    size_t size = sizeof(HotLine) + heat->profile->events.count * sizeof(uint64_t);
    HotLine *hot = map_obtain(&heat->lines, file->name->id, number, &heat->arena, size);
    if (!hot->number) {
        hot->number = number;
        ARRAY_PUSH(file->lines, hot);
    }
    profile_add_counts(heat->profile, hot->costs, line->self);

    HotSpot *spot = &heat->spots[line->function->index];
    if (!spot->file || line->self[0] > spot->cost)
        *spot = (HotSpot){file, number, line->self[0]};
}

static int compare_files(const void *first, const void *second)
{
    const HotFile *a = *(HotFile *const *)first, *b = *(HotFile *const *)second;
    int order = compare_u64(b->costs[0], a->costs[0]);

    return order ? order : strcmp(a->name->text, b->name->text);
}

static int compare_lines(const void *first, const void *second)
{
    return compare_u64((*(HotLine *const *)first)->number, (*(HotLine *const *)second)->number);
}

// Steps through the lines that the page holds. A line that ran is among them even if the file has
// become too short for it.
typedef struct {
    const HotFile *file;
    size_t next_hot;
    uint64_t number, last_hot;
    const HotLine *hot; // NULL if the line did not run.
} Walk;

static bool step(Walk *walk)
{
    const HotFile *file = walk->file;
    const HotLine *ahead =
        walk->next_hot < file->lines.count ? file->lines.items[walk->next_hot] : NULL;
    uint64_t length = file->text->lines.count, number = walk->number + 1;
    bool goes_on =
        number <= length && (length <= LONGEST_WHOLE_FILE ||
                             (walk->last_hot && number <= walk->last_hot + CONTEXT_LINES));

    if (!goes_on && !ahead)
        return false;
    if (!goes_on && ahead->number > length)
        number = ahead->number;
    else if (!goes_on && number + CONTEXT_LINES < ahead->number)
        number = ahead->number - CONTEXT_LINES;
    walk->number = number;
    walk->hot = ahead && ahead->number == number ? ahead : NULL;
    walk->next_hot += walk->hot != NULL;
    walk->last_hot = walk->hot ? number : walk->last_hot;
    return true;
}

static const char *text_at(const Walk *walk)
{
    const SourceText *text = walk->file->text;

    return walk->number <= text->lines.count ? text->lines.items[walk->number - 1]
                                             : "(beyond the end of the file)";
}

static size_t size_on_page(const HotFile *file, size_t event_count)
{
    enum { BYTES_PER_LINE = 12, BYTES_PER_COUNT = 4 };
    size_t size = file->lines.count * event_count * BYTES_PER_COUNT;

    for (Walk walk = {.file = file}; step(&walk);)
        size += strlen(text_at(&walk)) + BYTES_PER_LINE;
    return size;
}

SourceHeat source_heat_of(const Page *page, const Profile *profile)
{
    SourceHeat heat = {page, profile,
                       .spots = host_alloc(profile->functions.count * sizeof(HotSpot))};
    size_t size = 0;

    profile_visit_lines(profile, add_line, &heat);
    ARRAY_SORT(heat.files, compare_files);
    ARRAY_FOR_EACH (each, heat.files) {
        HotFile *file = *each;
        if (!file->text)
            continue;
        ARRAY_SORT(file->lines, compare_lines);
        size += size_on_page(file, profile->events.count);
        if (heat.shown_count && size > (size_t)BUDGET_MB << 20) {
            file->text = NULL;
            heat.left_out_count++;
        } else {
            file->index = heat.shown_count++;
        }
    }
    return heat;
}

static void write_costs(FILE *out, const uint64_t *costs, const Profile *profile)
{
    for (size_t event = 0; event < profile->events.count; event++)
        fprintf(out, "%s%s", event ? " " : "\"",
                decimals_grouped(costs[event], profile->decimals).text);
    fputc('"', out);
}

static void write_file(FILE *out, const HotFile *file, const Profile *profile)
{
    fputs(file->index ? ",\n{\"name\":" : "{\"name\":", out);
    quote_json_in_html(out, files_tidy(file->name->text));
    fprintf(out, ",\"isNewer\":%s,\"costs\":", file->text->is_newer ? "true" : "false");
    write_costs(out, file->costs, profile);
    fputs(",\"lines\":[", out);

    const char *separator = "";
    for (Walk walk = {.file = file}; step(&walk); separator = ",") {
        char *text = printable_without_tabs(text_at(&walk));
        fprintf(out, "%s\n[%s,", separator, text_decimal(walk.number).text);
        quote_json_in_html(out, text);
        if (walk.hot) {
            fputc(',', out);
            write_costs(out, walk.hot->costs, profile);
        }
        fputc(']', out);
        host_free(text);
    }
    fputs("]}", out);
}

void source_heat_write_data(const SourceHeat *heat)
{
    fputc('[', heat->page->out);
    ARRAY_FOR_EACH (file, heat->files)
        if ((*file)->text)
            write_file(heat->page->out, *file, heat->profile);
    fputc(']', heat->page->out);
}

void source_heat_write_omissions(const SourceHeat *heat)
{
    FILE *out = heat->page->out;
    size_t missing = heat->files.count - heat->shown_count - heat->left_out_count, named = 0;
    uint64_t cost = 0;

    if (!heat->files.count)
        fputs(
            "<p class=\"remark\">The profile has no source lines. Build the program with -g.</p>\n",
            out);
    if (heat->left_out_count)
        markup_write(
            out, "<p class=\"remark\">To keep the page small, it lacks {} that cost less.</p>\n",
            word_counted(heat->left_out_count, "file"));
    if (!missing)
        return;
    fputs("<p class=\"remark\">Not found: ", out);
    ARRAY_FOR_EACH (file, heat->files) {
        if ((*file)->lines.count)
            continue;
        cost += (*file)->costs[0];
        if (named++ < MISSING_FILES_NAMED)
            markup_write(out, "<code>{}</code>, ", (*file)->name->text);
    }
    if (missing > MISSING_FILES_NAMED)
        markup_write(out, "and {} more, ", text_grouped(missing - MISSING_FILES_NAMED).text);
    markup_write(out, "with {} of {}. Say where they are with -I or --path-map.</p>\n",
                 text_percentage(cost, heat->profile->totals.self[0], 1).text,
                 heat->profile->events.items[0]->text);
}

void source_heat_free(SourceHeat *heat)
{
    ARRAY_FOR_EACH (file, heat->files)
        ARRAY_FREE((*file)->lines);
    ARRAY_FREE(heat->files);
    host_free(heat->spots);
    map_free(&heat->files_by_name);
    map_free(&heat->lines);
    arena_free(&heat->arena);
}
