#include "cli/compare/sum_header.h"

#include <stdlib.h>
#include <string.h>

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/compare/comparable.h"
#include "cli/profile/builds.h"
#include "cli/profile/caches.h"
#include "cli/profile/decimals.h"
#include "cli/profile/threads.h"
#include "cli/support/status.h"

#define MERGED "Merged: "
#define LACKING_PARTS "Counted as 0 in one profile or more: "
#define OF_SEVERAL_COMMANDS " of several commands"

static const char *const kind_names[] = {
    [KIND_LINES] = "cachesim or Cachegrind", [KIND_CALL_GRAPH] = "Callgrind",
    [KIND_CALL_PATHS] = "callcount",         [KIND_SAMPLES] = "sampling",
    [KIND_HEAP] = "heap profiling",
};

static ProfileKind kind_of(const Profile *profile)
{
    if (profile_is_heap(profile))
        return KIND_HEAP;
    if (profile->has_calls)
        return profile_is_sampled(profile) ? KIND_SAMPLES : KIND_CALL_PATHS;
    return profile->has_call_graph_only ? KIND_CALL_GRAPH : KIND_LINES;
}

static void start(SumHeader *header, Profile *sum, const Profile *first)
{
    header->kind = kind_of(first);
    sum->source = profile_name(sum, first->source->text);
    ARRAY_FOR_EACH (event, first->events)
        ARRAY_PUSH(sum->events, profile_name(sum, (*event)->text));
    sum->first_extra = first->first_extra;
    sum->extra_count = first->extra_count;
    sum->totals = profile_new_figures(sum);
}

static void check_kind_and_events(const SumHeader *header, const Profile *sum,
                                  const Profile *profile)
{
    if (kind_of(profile) != header->kind)
        fail("%s: a profile from %s cannot be added to %s, which is from %s", profile->source->text,
             kind_names[kind_of(profile)], sum->source->text, kind_names[header->kind]);
    if (!comparable_has_same_events(sum, profile))
        fail("%s: the events differ, so the profiles cannot be added: it has %s, but %s has %s",
             profile->source->text, names_joined(&profile->events, " "), sum->source->text,
             names_joined(&sum->events, " "));
}

// A file of several parts may disagree with itself.
static void check_caches(SumHeader *header, const Profile *profile)
{
    Profile *caches = &header->caches;

    if (!caches->descriptions.count) {
        caches->source = profile_name(caches, profile->source->text);
        ARRAY_FOR_EACH (description, profile->descriptions)
            if (cache_described_by((*description)->text).name)
                profile_describe(caches, (*description)->text);
    }

    const char *difference = comparable_caches(caches, profile);
    if (difference)
        fail("the cache geometries differ, so the misses cannot be added: %s (profile all with the "
             "same --I1, --D1 and --LL)",
             difference);
}

static void note_command(SumHeader *header, Profile *sum, const Profile *profile)
{
    if (!profile->command)
        return;
    if (!sum->command)
        sum->command = profile_name(sum, profile->command->text);
    header->has_several_commands |= !text_equals(sum->command->text, profile->command->text);
}

static bool has_description(const Profile *sum, const char *text)
{
    ARRAY_FOR_EACH (description, sum->descriptions)
        if (text_equals((*description)->text, text))
            return true;
    return false;
}

// NULL unless DESCRIPTION says what a heap profile, or a part of a sum, lacks.
static const char *lack_in_sum(const char *description)
{
    const char *lack = text_after(description, HEAP_LACK_DESCRIPTION);

    if (lack)
        return word_format(LACKING_PARTS "%s", lack);
    return text_after(description, LACKING_PARTS) ? description : NULL;
}

// Most, such as what triggered a dump, are true of one profile only.
static void note_descriptions(SumHeader *header, Profile *sum, const Profile *profile)
{
    uint64_t count = 1;

    ARRAY_FOR_EACH (description, profile->descriptions) {
        const char *text = (*description)->text, *merged = text_after(text, MERGED);
        if (merged && text_read_number(&merged, &count))
            header->has_several_commands |=
                text_after(merged, " profiles" OF_SEVERAL_COMMANDS) != 0;
        else if ((text_after(text, PROFILE_FOLDED_DESCRIPTION) && !sum->descriptions.count) ||
                 (text_after(text, LOSS_DESCRIPTION) && !has_description(sum, text)))
            profile_describe(sum, text);
        else if (lack_in_sum(text) && !has_description(sum, lack_in_sum(text)))
            profile_describe(sum, lack_in_sum(text));
    }
    header->profile_count += count;
}

static void note_identities(Profile *sum, const Profile *profile)
{
    MAP_FOR_EACH (entry, profile->thread_names)
        threads_name(sum, entry->first, ((const Name *)entry->value)->text);
    MAP_FOR_EACH (entry, profile->builds)
        builds_note(sum, ((const Name *)(uintptr_t)entry->first)->text,
                    ((const Name *)entry->value)->text);
}

// The date of a sum would vouch for a binary that is newer than one of its parts.
static void note_changed_objects(Profile *sum, const Profile *profile)
{
    const Name *last = NULL;

    ARRAY_FOR_EACH (instruction, profile->instructions) {
        const Name *object = instruction->function->object;
        if (object != last && !builds_id_of(profile, object) &&
            builds_is_newer(profile, object->text))
            builds_note(sum, object->text, SEVERAL_BUILDS);
        last = object;
    }
}

static int compare_texts(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

// Sorted, since a map's order differs from run to run.
void sum_header_write_identities(Writer *writer, const Profile *sum)
{
    TextList lines = {0};

    MAP_FOR_EACH (entry, sum->thread_names)
        ARRAY_PUSH(lines, word_format(THREAD_NAME_PREFIX "%s %s", text_decimal(entry->first).text,
                                      ((const Name *)entry->value)->text));
    MAP_FOR_EACH (entry, sum->builds)
        ARRAY_PUSH(lines,
                   word_format(PROFILE_BUILD_PREFIX "%s %s", ((const Name *)entry->value)->text,
                               ((const Name *)(uintptr_t)entry->first)->text));
    ARRAY_SORT(lines, compare_texts);
    ARRAY_FOR_EACH (line, lines)
        profile_write_field(writer, "", *line);
    ARRAY_FREE(lines);
}

void sum_header_add(SumHeader *header, Profile *sum, const Profile *profile)
{
    if (!header->file_count++)
        start(header, sum, profile);
    check_kind_and_events(header, sum, profile);
    check_caches(header, profile);
    note_command(header, sum, profile);
    note_descriptions(header, sum, profile);
    note_identities(sum, profile);
    note_changed_objects(sum, profile);
}

void sum_header_write(Writer *writer, const SumHeader *header, const Profile *sum)
{
    ARRAY_FOR_EACH (description, header->caches.descriptions)
        profile_write_field(writer, "desc: ", (*description)->text);
    if (header->kind == KIND_HEAP)
        profile_write_field(writer, "desc: " HEAP_DESCRIPTION,
                            "a sum of peaks, which need not have come at the same time");
    ARRAY_FOR_EACH (description, sum->descriptions)
        profile_write_field(writer, "desc: ", (*description)->text);
    if (header->kind == KIND_SAMPLES)
        profile_write_field(writer, "desc: " SAMPLES_DESCRIPTION, "calls were not counted");
    if (sum->decimals)
        profile_write_field(writer, "desc: " DECIMALS_DESCRIPTION,
                            text_decimal(sum->decimals).text);
    if (header->profile_count > 1) {
        writer_text(writer, "desc: " MERGED);
        writer_number(writer, header->profile_count);
        profile_write_field(writer, " profiles",
                            header->has_several_commands ? OF_SEVERAL_COMMANDS : "");
    }
    profile_write_field(
        writer,
        "cmd: ", sum->command && *sum->command->text ? sum->command->text : PROFILE_UNKNOWN_NAME);
}
