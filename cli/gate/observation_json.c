#include "cli/gate/observation_json.h"

#include "cli/findings/words.h"

static bool is_measured(const Observation *observation, Figure figure)
{
    return observation->measures & figure_traits[figure].measure;
}

static json_t *programs_to_json(const Observation *observation)
{
    json_t *programs = json_object();

    ARRAY_FOR_EACH (program, observation->programs) {
        json_t *json = json_object();
        put_number(json, "starts", (*program)->starts);
        if ((*program)->stops)
            put_number(json, "stops", (*program)->stops);
        for (Figure figure = FIRST_COUNTED_FIGURE; figure < FIGURE_COUNT; figure++)
            if (is_measured(observation, figure))
                put_number(json, figure_traits[figure].key, (*program)->figures[figure]);
        put_filled(programs, (*program)->name, json);
    }
    return programs;
}

static json_t *shares_to_json(const Observation *observation, Figure figure, Detail detail)
{
    uint64_t least = observation_total(observation, figure) / KEPT_SHARE_DIVISOR;
    json_t *shares = json_object();

    MAP_FOR_EACH (entry, observation->shares[figure]) {
        const Share *share = entry->value;
        if (detail == IN_FULL) {
            json_t *json = frame_to_json(&share->place);
            put_number(json, "count", share->count);
            put_filled(shares, word_printable(share->name), json);
        } else if (figure == FIGURE_CALLS || share->count >= least) {
            put_number(shares, word_printable(share->name), share->count);
        }
    }
    return shares;
}

json_t *doubts_to_json(const Doubts *doubts)
{
    json_t *list = json_array();

    ARRAY_FOR_EACH (doubt, *doubts)
        json_array_append_new(list, json_pack("{ss ss}", "reason", word_printable(doubt->reason),
                                              "remedy", word_printable(doubt->remedy)));
    return list;
}

void observation_to_json(json_t *json, const Observation *observation, Detail detail)
{
    json_t *findings = json_array(), *shares = json_object();

    put_text(json, "command", observation->command);
    put_text(json, "platform", observation->platform);
    put_text(json, "status", observation_status(observation));
    json_object_set_new(json, "programs", programs_to_json(observation));
    ARRAY_FOR_EACH (finding, observation->findings.list)
        json_array_append_new(findings, finding_to_json(*finding, detail));
    json_object_set_new(json, "findings", findings);
    for (Figure figure = FIRST_COUNTED_FIGURE; figure < FIGURE_COUNT; figure++)
        put_filled(shares, figure_traits[figure].key, shares_to_json(observation, figure, detail));
    put_filled(json, "shares", shares);
    put_filled(json, "doubts", doubts_to_json(&observation->doubts));
    if (detail == IN_FULL) {
        put_texts(json, "notes", &observation->notes);
        json_object_set_new(json, "cut_short", json_boolean(observation->was_cut_short));
    }
}

// Returns the highest peak among them.
static uint64_t add_programs(Observation *observation, Field programs)
{
    uint64_t peak = 0;
    const char *name;
    json_t *value;

    json_object_foreach (field_object(programs).json, name, value) {
        Field field = field_at(&programs, name), stops = field_at(&field, "stops");
        Program *program = observation_program(observation, word(name));
        program->starts += field_number(field_at(&field, "starts"));
        program->stops += stops.json ? field_number(stops) : 0;
        for (Figure figure = FIRST_COUNTED_FIGURE; figure < FIGURE_COUNT; figure++) {
            if (!is_measured(observation, figure))
                continue;
            uint64_t count = field_number(field_at(&field, figure_traits[figure].key));
            if (figure == FIGURE_PEAK_BYTES && observation_takes_peak(observation, count))
                peak = count;
            observation_add_figure(program, figure, count);
        }
    }
    return peak;
}

static void add_shares(Observation *observation, Figure figure, Field shares)
{
    const char *name;
    json_t *value;

    if (!shares.json)
        return;
    json_object_foreach (field_object(shares).json, name, value) {
        Field share = field_at(&shares, name);
        bool has_place = json_is_object(value);
        observation_add_share(observation, figure, word(name),
                              field_number(has_place ? field_at(&share, "count") : share),
                              has_place ? frame_from_json(&share) : (StackFrame){0});
    }
}

static void add_remarks(Observation *observation, const Field *field)
{
    Field doubts = field_at(field, "doubts"), notes = field_at(field, "notes");

    for (size_t i = 0; i < field_length(doubts); i++) {
        Field doubt = field_item(&doubts, i);
        doubts_add(&observation->doubts, field_text(field_at(&doubt, "reason")),
                   field_text(field_at(&doubt, "remedy")));
    }
    for (size_t i = 0; i < field_length(notes); i++)
        texts_add(&observation->notes, field_text(field_item(&notes, i)));
    observation->was_cut_short |= json_is_true(field_at(field, "cut_short").json);
}

void observation_add_json(Observation *observation, const Field *field)
{
    Field findings = field_at(field, "findings"), shares = field_at(field, "shares");
    const char *platform = field_optional_text(field_at(field, "platform"));
    bool has_highest_peak = add_programs(observation, field_at(field, "programs"));

    if (platform && observation->platform && platform != observation->platform)
        doubts_add(&observation->doubts,
                   word_format("the results are from different platforms: %s and %s",
                               observation->platform, platform),
                   "collect them all in one image, on one kind of processor");
    if (platform)
        observation->platform = platform;
    texts_add(&observation->statuses, field_text(field_at(field, "status")));
    if (!findings.json)
        field_fail(findings, "is missing");
    for (size_t i = 0; i < field_length(findings); i++) {
        Field item = field_item(&findings, i);
        Finding finding = finding_from_json(&item);
        findings_add(&observation->findings, &finding);
    }
    for (Figure figure = FIRST_COUNTED_FIGURE; figure < FIGURE_COUNT; figure++)
        if (is_measured(observation, figure) && (figure != FIGURE_PEAK_BYTES || has_highest_peak))
            add_shares(observation, figure, field_at(&shares, figure_traits[figure].key));
    add_remarks(observation, field);
}
