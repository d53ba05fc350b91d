#include "cli/gate/regions.h"

#include <string.h>

#include "base/text.h"
#include "cli/gate/figures.h"

#define TOGGLE "toggle-collect="
#define PLATFORM_MARK ", inside the region"

static const struct {
    const char *prefix;
    unsigned measures;
} tools[] = {{"--cachesim:", MEASURE_INSTRUCTIONS | MEASURE_CACHE},
             {"--callcount:", MEASURE_CALLS}};

// OPTION without its tool, or NULL unless that takes one of MEASURES.
static const char *setting_for(const char *option, unsigned measures)
{
    for (size_t i = 0; i < COUNT_OF(tools); i++)
        if (tools[i].measures & measures && text_after(option, tools[i].prefix))
            return text_after(option, tools[i].prefix);
    return NULL;
}

static void add(Regions *regions, Region region)
{
    ARRAY_FOR_EACH (known, *regions) {
        if (known->option == region.option) {
            known->was_entered |= region.was_entered;
            return;
        }
    }
    ARRAY_PUSH(*regions, region);
}

void regions_expect(Regions *regions, const TextList *tool_options, unsigned measures)
{
    ARRAY_FOR_EACH (option, *tool_options) {
        const char *setting = setting_for(*option, measures);
        if (setting &&
            (text_after(setting, TOGGLE) || text_equals(setting, "collect-atstart=no") ||
             text_equals(setting, "instr-atstart=no") || text_equals(setting, "instr-at-start=no")))
            add(regions, (Region){word_printable(*option), false});
    }
}

void regions_enter(Regions *regions, unsigned measures, const char *pattern)
{
    ARRAY_FOR_EACH (region, *regions)
        region->was_entered |=
            word(setting_for(region->option, measures)) == word_format(TOGGLE "%s", pattern);
}

void regions_note_work(Regions *regions, unsigned measures)
{
    ARRAY_FOR_EACH (region, *regions) {
        const char *setting = setting_for(region->option, measures);
        region->was_entered |= setting && !text_after(setting, TOGGLE);
    }
}

void regions_write(json_t *parent, const Regions *regions)
{
    json_t *json = json_object();

    ARRAY_FOR_EACH (region, *regions)
        json_object_set_new(json, region->option, json_boolean(region->was_entered));
    put_filled(parent, "regions", json);
}

void regions_read(Regions *regions, const Field *parent, unsigned measures)
{
    Field field = field_at(parent, "regions");

    FIELD_FOR_EACH_MEMBER (region, field)
        if (setting_for(region.key, measures))
            add(regions, (Region){word(region.key), field_flag(region)});
}

// Of the options that decide it, the last one does.
static bool starts_outside_region(const char *platform, unsigned measures)
{
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        bool is_off = false;
        for (const char *next = platform; (next = strstr(next, tools[i].prefix));) {
            next += strlen(tools[i].prefix);
            if (text_after(next, TOGGLE) || text_after(next, "collect-atstart="))
                is_off = !text_after(next, "collect-atstart=yes");
        }
        if (is_off && tools[i].measures & measures)
            return true;
    }
    return false;
}

const char *regions_mark_platform(const char *platform, unsigned measures)
{
    return starts_outside_region(platform, measures) ? word_format("%s" PLATFORM_MARK, platform)
                                                     : platform;
}

bool regions_are_inverted(const char *platform, unsigned measures)
{
    return platform && starts_outside_region(platform, measures) &&
           !strstr(platform, PLATFORM_MARK);
}
