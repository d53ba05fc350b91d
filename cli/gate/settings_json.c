#include "cli/gate/settings_json.h"

#include "base/text.h"
#include "cli/support/files.h"

unsigned settings_read_measures(const Field *parent)
{
    Field list = field_at(parent, "measures");
    unsigned measures = 0;

    FIELD_FOR_EACH_ITEM (item, list) {
        Measure measure = measure_named(field_text(item));
        if (!measure)
            field_fail(item, "must be memory, instructions, cache or calls");
        measures |= measure;
    }
    if (!measures)
        field_fail(list, "is empty");
    return measures;
}

void settings_write_measures(json_t *parent, unsigned measures)
{
    json_t *list = json_array();

    for (Measure measure = 1; measure <= LAST_MEASURE; measure <<= 1)
        if (measures & measure)
            json_array_append_new(list, json_string(measure_name(measure)));
    put_filled(parent, "measures", list);
}

bool settings_read_definedness(const Field *parent)
{
    bool has_origins = field_flag(field_at(parent, "track_origins"));

    return field_flag(field_at(parent, DEFINEDNESS_KEY)) || has_origins;
}

static void read_limits(Settings *settings, const Field *entry)
{
    Field tolerances = field_at(entry, "tolerances"), budgets = field_at(entry, "budgets");
    const char *keys[FIGURE_COUNT + 1] = {0};
    size_t key_count = 0;

    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        if (!(settings->measures & figure_traits[figure].measure))
            continue;
        const char *key = keys[key_count++] = figure_traits[figure].key;
        Field tolerance = field_at(&tolerances, key), budget = field_at(&budgets, key);
        Limit *limit = &settings->limits[figure];
        if (tolerance.json &&
            (!json_is_string(tolerance.json) || !limit_is_tolerance(field_text(tolerance))))
            field_fail(tolerance, "must be a percentage such as \"2.5%\", \"off\" or \"default\"");
        *limit = (Limit){field_optional_text(tolerance), budget.json != NULL,
                         field_optional_number(budget)};
    }
    field_allow_keys(tolerances, keys);
    field_allow_keys(budgets, keys);
}

Settings settings_read(const Field *entry)
{
    Settings settings = {
        .measures = settings_read_measures(entry),
        .programs = field_texts(field_at(entry, "judged")),
        .excluded = field_texts(field_at(entry, "excluded")),
        .suppressions = field_texts(field_at(entry, "suppressions")),
        .tool_options = field_texts(field_at(entry, "tool_options")),
        .undef_value_errors = settings_read_definedness(entry) ? CHOICE_YES : CHOICE_NO,
        .judges_direct_starts_only = field_flag(field_at(entry, DIRECT_STARTS_KEY)),
        .track_origins = field_flag(field_at(entry, "track_origins")) ? CHOICE_YES : CHOICE_UNSET,
    };

    if (!(settings.measures & MEASURE_MEMORY)) // Then the entry says nothing about the check.
        settings.undef_value_errors = CHOICE_UNSET;
    read_limits(&settings, entry);
    ARRAY_FOR_EACH (path, settings.suppressions)
        if (**path != '/')
            *path =
                files_tidy(word_format("%s%s", files_folder(files_absolute(entry->file)), *path));
    return settings;
}

// The system's files do not move with the checkout.
static const char *relative_to(const char *folder, const char *path)
{
    const char *climb = "";

    if (!text_after(path, folder) && (text_after(path, "/usr/") || text_after(path, "/etc/")))
        return path;
    while (!text_after(path, folder)) {
        folder = files_folder(files_tidy(folder));
        climb = word_format("../%s", climb);
    }
    return word_format("%s%s", climb, text_after(path, folder));
}

void settings_write(json_t *entry, const Settings *settings, const char *baseline)
{
    json_t *tolerances = json_object(), *budgets = json_object();
    TextList suppressions = {0};

    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        if (!(settings->measures & figure_traits[figure].measure))
            continue;
        put_text(tolerances, figure_traits[figure].key, limit_tolerance(&settings->limits[figure]));
        if (settings->limits[figure].has_budget)
            put_number(budgets, figure_traits[figure].key, settings->limits[figure].budget);
    }
    ARRAY_FOR_EACH (path, settings->suppressions)
        ARRAY_PUSH(suppressions, relative_to(files_folder(files_absolute(baseline)), *path));
    settings_write_measures(entry, settings->measures);
    put_filled(entry, "tolerances", tolerances);
    put_filled(entry, "budgets", budgets);
    put_texts(entry, "judged", &settings->programs);
    put_texts(entry, "excluded", &settings->excluded);
    put_texts(entry, "suppressions", &suppressions);
    put_texts(entry, "tool_options", &settings->tool_options);
    put_flag(entry, DEFINEDNESS_KEY, settings->undef_value_errors == CHOICE_YES);
    put_flag(entry, DIRECT_STARTS_KEY, settings->judges_direct_starts_only);
    put_flag(entry, "track_origins", settings->track_origins == CHOICE_YES);
    ARRAY_FREE(suppressions);
}
