// grindkit annotate [options] FILE
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/explain/explain.h"
#include "cli/options.h"
#include "cli/profile/reader.h"
#include "cli/render/text_table.h"
#include "cli/status.h"

static struct {
    const char *show, *sort, *threshold, *by;
} settings = {.threshold = "0.1", .by = "function"};

static const Usage usage = {
    "annotate",
    "FILE",
    "Prints the totals of a cachesim or callcount profile, and its costliest functions.\n"
    "FILE may be - for standard input. COLUMNS is a list with commas of events (Ir,D1mr), of\n"
    "calls, self and inclusive for a callcount profile, or all.",
    (const Option[]){
        {"--show", "COLUMNS", &settings.show,
         "what to print [Ir,D1mr,DLmr or calls,self,inclusive]"},
        {"--sort", "COLUMNS", &settings.sort, "the order, largest first [the columns shown]"},
        {"--threshold", "PERCENT", &settings.threshold,
         "hide rows with a smaller share in every sort column [0.1]"},
        {"--by", "function|edge", &settings.by,
         "a row for each function, or for each caller and callee [function]"},
        {0},
    },
};

static double parse_threshold(const char *text)
{
    char *end;
    double percent = strtod(text, &end);
    bool is_decimal = end != text && end == text + strspn(text, "0123456789.");

    if (!is_decimal || (*end && !text_equals(end, "%")) || percent > 100)
        fail("--threshold must be a percentage from 0 to 100, not '%s'", text);
    return percent;
}

static void print_table(Table *table, const ColumnList *offered, double threshold)
{
    const Profile *profile = table->profile;
    ColumnList shown = settings.show ? columns_parse(profile, offered, "--show", settings.show)
                                     : columns_default(profile, offered);
    ColumnList keys = {0};

    if (settings.sort)
        keys = columns_parse(profile, offered, "--sort", settings.sort);
    if (!settings.show)
        ARRAY_FOR_EACH (key, keys)
            columns_add(&shown, *key);
    table_apply_threshold(table, settings.sort ? &keys : &shown, threshold);

    ARRAY_FOR_EACH (column, shown)
        columns_add(&keys, *column);
    table_sort(table, &keys);
    text_table_write(stdout, table, &shown);
    ARRAY_FREE(shown);
    ARRAY_FREE(keys);
}

int command_annotate(char **arguments)
{
    if (options_parse(&usage, arguments) != 1)
        fail("annotate takes one profile (see grindkit annotate --help)");

    double threshold = parse_threshold(settings.threshold);
    bool by_edge = text_equals(settings.by, "edge");
    if (!by_edge && !text_equals(settings.by, "function"))
        fail("--by must be function or edge, not '%s'", settings.by);

    Profile profile = profile_read(arguments[0]);
    if (by_edge && !profile.has_calls)
        fail("%s: --by=edge needs a profile from callcount", arguments[0]);

    Table table = by_edge ? table_of_edges(&profile) : table_of_functions(&profile);
    ColumnList offered = columns_offered(&profile, by_edge);
    print_table(&table, &offered, threshold);
    explain_print(&profile);
    ARRAY_FREE(offered);
    table_free(&table);
    profile_free(&profile);
    return STATUS_SUCCESS;
}
