#include "cli/gate/settings.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "cli/support/files.h"
#include "cli/support/status.h"
#include "cli/support/words.h"

enum { PARTS_PER_PERCENT = 1000000, LARGEST_PERCENTAGE = 1000000000 };

#define NO_LIMIT UINT64_MAX

static bool read_tolerance(const char *text, uint64_t *parts)
{
    *parts = NO_LIMIT;
    if (text_equals(text, "off"))
        return true;
    if (!text_read_number(&text, parts) || *parts > LARGEST_PERCENTAGE)
        return false;
    *parts *= PARTS_PER_PERCENT;
    if (*text == '.') {
        uint64_t weight = PARTS_PER_PERCENT;
        for (text++; isdigit((unsigned char)*text); text++)
            *parts += (uint64_t)(*text - '0') * (weight /= 10);
    }
    return text_equals(text, "%") || (!*text && !*parts);
}

static bool is_tolerance(const char *text)
{
    uint64_t parts;

    return text_equals(text, DEFAULT_TOLERANCE) || read_tolerance(text, &parts);
}

static const char *tolerance_of(const Settings *settings, Figure figure)
{
    const char *tolerance = settings->limits[figure].tolerance;

    return tolerance ? tolerance : DEFAULT_TOLERANCE;
}

uint64_t settings_tolerated(const Settings *settings, Figure figure, uint64_t recorded)
{
    const char *tolerance = tolerance_of(settings, figure);
    bool is_default = text_equals(tolerance, DEFAULT_TOLERANCE);
    uint64_t parts, least_gain = is_default ? figure_traits[figure].default_gain : 0;

    read_tolerance(is_default ? figure_traits[figure].default_tolerance : tolerance, &parts);
    __uint128_t gain = (__uint128_t)recorded * parts / PARTS_PER_PERCENT / 100;
    __uint128_t limit = recorded + (gain > least_gain ? gain : least_gain);
    return parts == NO_LIMIT || limit > NO_LIMIT ? NO_LIMIT : (uint64_t)limit;
}

// Moves *LIST past the item, and to NULL after the last.
static const char *next_item(const char **list)
{
    size_t length = strcspn(*list, ",");
    const char *item = word_format("%.*s", (int)length, *list);

    *list = (*list)[length] ? *list + length + 1 : NULL;
    return item;
}

void settings_parse_measures(Settings *settings, const char *list)
{
    while (list) {
        const char *name = next_item(&list);
        if (!measure_named(name))
            fail("--measure takes memory, instructions, cache and calls, not '%s'", name);
        settings->measures |= measure_named(name);
    }
}

// Splits "NAME=VALUE". Fails unless NAME is a figure or, if it MAY_BE_GROUP, a group.
static const char *split_limit(const char *option, const char *item, bool may_be_group,
                               const char **name)
{
    size_t length = strcspn(item, "=");
    const char *names = "";

    *name = word_format("%.*s", (int)length, item);
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const FigureTraits *traits = &figure_traits[figure];
        if (item[length] && (text_equals(*name, traits->key) ||
                             (may_be_group && text_equals(*name, traits->group))))
            return item + length + 1;
        if (may_be_group && !strstr(names, word_format(" %s", traits->group)) &&
            !text_equals(traits->group, traits->key))
            names = word_format("%s %s", names, traits->group);
        names = word_format("%s %s", names, traits->key);
    }
    fail("%s takes NAME=VALUE, not '%s'; the names are:%s", option, item, names);
}

void settings_parse_tolerances(Settings *settings, const char *list)
{
    while (list) {
        const char *name, *value = split_limit("--tolerance", next_item(&list), true, &name);
        if (!is_tolerance(value))
            fail("--tolerance of %s must be a percentage such as 2.5%%, off or default, not '%s'",
                 name, value);
        for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
            if (text_equals(name, figure_traits[figure].key) ||
                text_equals(name, figure_traits[figure].group))
                settings->limits[figure].tolerance = value;
    }
}

static bool read_budget(const char *text, uint64_t *budget)
{
    static const struct {
        const char *suffix;
        uint64_t factor;
    } units[] = {{"", 1},           {"k", 1000},      {"K", 1000},      {"M", 1000000},
                 {"G", 1000000000}, {"KiB", 1 << 10}, {"MiB", 1 << 20}, {"GiB", 1 << 30}};

    if (!text_read_number(&text, budget))
        return false;
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (text_equals(text, units[i].suffix))
            return !__builtin_mul_overflow(*budget, units[i].factor, budget);
    return false;
}

// "off" is a budget that nothing exceeds, so that it replaces a recorded one.
void settings_parse_budgets(Settings *settings, const char *list)
{
    while (list) {
        const char *name, *value = split_limit("--budget", next_item(&list), false, &name);
        Limit *limit = &settings->limits[figure_named(name)];
        limit->has_budget = true;
        limit->budget = NO_LIMIT;
        if (!text_equals(value, "off") && !read_budget(value, &limit->budget))
            fail("--budget of %s must be a whole number such as 5000, 20M or 64MiB, or off, not "
                 "'%s'",
                 name, value);
    }
}

static Choice parse_choice(const char *option, const char *text)
{
    static const char *const answers[] = {"no", "yes", NULL};

    return !text ? CHOICE_UNSET : options_choice(option, text, answers) ? CHOICE_YES : CHOICE_NO;
}

void settings_parse_definedness(Settings *settings, const char *errors, const char *origins)
{
    // As tool options they must reach the baseline's keys too, or a later check could drop them.
    ARRAY_FOR_EACH (option, settings->tool_options) {
        if (!errors && text_equals(*option, "--memcheck-lite:undef-value-errors=yes"))
            errors = "yes";
        if (!origins && text_equals(*option, "--memcheck-lite:track-origins=yes"))
            origins = "yes";
    }
    settings->undef_value_errors = parse_choice("--undef-value-errors", errors);
    settings->track_origins = parse_choice("--track-origins", origins);
    if (settings->track_origins == CHOICE_YES && settings->undef_value_errors == CHOICE_NO)
        fail("--track-origins=yes cannot go with --undef-value-errors=no");
    if (settings->track_origins == CHOICE_YES)
        settings->undef_value_errors = CHOICE_YES;
}

static void override_definedness(Settings *settings, const Settings *changes)
{
    bool measures_memory = settings->measures & MEASURE_MEMORY;

    if (changes->undef_value_errors == CHOICE_YES && !measures_memory)
        fail("checking for uninitialised values needs an entry with --measure=memory");
    if (changes->undef_value_errors)
        settings->undef_value_errors = changes->undef_value_errors;
    if (changes->track_origins)
        settings->track_origins = changes->track_origins;
    if (settings->undef_value_errors == CHOICE_NO || !measures_memory)
        settings->undef_value_errors = settings->track_origins = CHOICE_NO;
    settings->assumes_definedness = settings->undef_value_errors == CHOICE_UNSET;
    if (settings->assumes_definedness)
        settings->undef_value_errors = CHOICE_YES;
}

void settings_override(Settings *settings, const Settings *changes)
{
    if (changes->measures)
        settings->measures = changes->measures;
    if (!settings->measures)
        settings->measures = MEASURE_MEMORY;
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const Limit *change = &changes->limits[figure];
        Limit *limit = &settings->limits[figure];
        if ((change->tolerance || change->has_budget) &&
            !(settings->measures & figure_traits[figure].measure))
            fail("a limit on %s needs an entry with --measure=%s", figure_traits[figure].key,
                 measure_name(figure_traits[figure].measure));
        if (change->tolerance)
            limit->tolerance = change->tolerance;
        if (change->has_budget)
            *limit = (Limit){limit->tolerance, change->budget != NO_LIMIT, change->budget};
    }
    if (changes->programs.count)
        settings->programs = changes->programs;
    if (changes->excluded.count)
        settings->excluded = changes->excluded;
    if (changes->suppressions.count)
        settings->suppressions = changes->suppressions;
    if (changes->tool_options.count)
        settings->tool_options = changes->tool_options;
    override_definedness(settings, changes);
}

static bool are_equal(const TextList *a, const TextList *b)
{
    for (size_t i = 0; a->count == b->count && i < a->count; i++)
        if (!text_equals(a->items[i], b->items[i]))
            return false;
    return a->count == b->count;
}

bool settings_run_alike(const Settings *a, const Settings *b)
{
    return a->measures == b->measures && a->undef_value_errors == b->undef_value_errors &&
           a->judges_direct_starts_only == b->judges_direct_starts_only &&
           are_equal(&a->programs, &b->programs) && are_equal(&a->excluded, &b->excluded) &&
           are_equal(&a->suppressions, &b->suppressions) &&
           are_equal(&a->tool_options, &b->tool_options);
}

unsigned settings_read_measures(const Field *parent)
{
    Field list = field_at(parent, "measures");
    unsigned measures = 0;

    for (size_t i = 0; i < field_length(list); i++) {
        Measure measure = measure_named(field_text(field_item(&list, i)));
        if (!measure)
            field_fail(field_item(&list, i), "must be memory, instructions, cache or calls");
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

    return field_flag(field_at(parent, "undef_value_errors")) || has_origins;
}

void settings_write_definedness(json_t *parent, bool is_checked)
{
    put_flag(parent, "undef_value_errors", is_checked);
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
            (!json_is_string(tolerance.json) || !is_tolerance(field_text(tolerance))))
            field_fail(tolerance, "must be a percentage such as \"2.5%\", \"off\" or \"default\"");
        *limit = (Limit){field_optional_text(tolerance), budget.json != NULL,
                         budget.json ? field_number(budget) : 0};
    }
    if (tolerances.json)
        field_allow_keys(tolerances, keys);
    if (budgets.json)
        field_allow_keys(budgets, keys);
}

// With a slash at its end.
static const char *folder_of_baseline(const char *baseline)
{
    const char *path = word_adopt(files_absolute(baseline));

    return word_format("%.*s", (int)(files_base_name(path) - path), path);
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
                word_adopt(files_tidy(word_format("%s%s", folder_of_baseline(entry->file), *path)));
    return settings;
}

// The system's files do not move with the checkout.
static const char *relative_to(const char *folder, const char *path)
{
    const char *climb = "";

    if (!text_after(path, folder) && (text_after(path, "/usr/") || text_after(path, "/etc/")))
        return path;
    while (!text_after(path, folder)) {
        folder = folder_of_baseline(folder);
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
        put_text(tolerances, figure_traits[figure].key, tolerance_of(settings, figure));
        if (settings->limits[figure].has_budget)
            put_number(budgets, figure_traits[figure].key, settings->limits[figure].budget);
    }
    ARRAY_FOR_EACH (path, settings->suppressions)
        ARRAY_PUSH(suppressions, relative_to(folder_of_baseline(baseline), *path));
    settings_write_measures(entry, settings->measures);
    put_filled(entry, "tolerances", tolerances);
    put_filled(entry, "budgets", budgets);
    put_texts(entry, "judged", &settings->programs);
    put_texts(entry, "excluded", &settings->excluded);
    put_texts(entry, "suppressions", &suppressions);
    put_texts(entry, "tool_options", &settings->tool_options);
    settings_write_definedness(entry, settings->undef_value_errors == CHOICE_YES);
    put_flag(entry, DIRECT_STARTS_KEY, settings->judges_direct_starts_only);
    put_flag(entry, "track_origins", settings->track_origins == CHOICE_YES);
    ARRAY_FREE(suppressions);
}
