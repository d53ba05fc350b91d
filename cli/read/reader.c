#include "cli/read/reader.h"

#include <string.h>

#include "cli/profile/extra_events.h"
#include "cli/profile/inlining.h"
#include "cli/profile/instructions.h"
#include "cli/read/callgrind_names.h"
#include "cli/read/heap_files.h"
#include "cli/read/inline_records.h"
#include "cli/read/part.h"
#include "cli/read/samples.h"
#include "cli/support/document.h"
#include "cli/support/status.h"

static bool can_be_added(Author first, Author second)
{
    return (first >= BY_CALLGRIND) == (second >= BY_CALLGRIND) &&
           (first == BY_CALLCOUNT) == (second == BY_CALLCOUNT);
}

static void require_same_tool(const Part *part)
{
    if (part->profile->part_count && !can_be_added(part->file->author, part->author))
        input_fail(part->input,
                   "another tool wrote this profile than the first, so they cannot be added");
}

// Returns the line after the part, or NULL.
static char *read_part(Part *part, char *line)
{
    Profile *profile = part->profile;

    line = header_read(part, line);
    if (part->author != BY_CACHEGRIND) // Or only the body will tell.
        require_same_tool(part);
    memcpy(part->earlier_sums, profile->totals.self, profile->events.count * sizeof(uint64_t));
    if (part_is_in_callgrind_format(part))
        line = callgrind_read_body(part, line, (Position){profile_unknown_name(profile), 0}, NULL);
    else
        line = cachegrind_read_body(part, line);
    require_same_tool(part);
    inline_records_finish(part);
    profile->lacks_addresses |= part->address_position == MOST_POSITIONS;
    part->file->author = part->author;
    part->file->position_count = part->position_count;
    part->file->line_position = part->line_position;
    return line;
}

static void read_parts(Profile *profile, Input *input, char *line, ProfileDetail detail)
{
    ProfileFile file = {.detail = detail};

    for (; line; profile->part_count++) {
        Part part = {.input = input, .profile = profile, .file = &file};
        line = read_part(&part, line);
    }
    ARRAY_FREE(file.columns);
    ARRAY_FREE(file.reordered);
    map_free(&file.numbered_names);
    map_free(&file.functions_by_object);
    map_free(&file.functions_by_file);
    if (file.has_uneven_extras) {
        give_warning("%s: its profiles differ in their extra events, so " EXTRA_EVENTS_DROPPED,
                     input->name);
        extra_events_drop(profile);
    }

    instructions_settle(profile);
    profile->has_calls = file.author == BY_CALLCOUNT;
    profile->has_call_graph_only |= file.author == BY_CALLGRIND;
    if (profile->has_calls && !(detail & AS_WRITTEN))
        callgrind_names_drop_lone_numbers(profile);
    if (profile->has_calls)
        profile_add_counts(profile, profile->totals.inclusive, profile->totals.self);
    else if (file.author >= BY_CALLGRIND)
        call_graph_finish(&file.graph, profile);
    else if (!(detail & AS_WRITTEN))
        inlining_join_pieces(profile);
}

// Returns whether INPUT holds a heap profile, and reads nothing else.
static bool read_heap(Profile *profile, Input *input, ProfileDetail detail, const OwnerRules *rules)
{
    char start[256];

    input_preview(input, start, sizeof start);
    if (document_starts(start))
        heap_result_read(profile, input, detail, rules);
    else if (massif_lies_ahead(input))
        massif_read(profile, input, detail, rules);
    return profile->part_count;
}

static void read_input(Profile *profile, Input *input, ProfileDetail detail,
                       const OwnerRules *rules)
{
    if (input_starts_with(input, SAMPLES_RECORDING_MAGIC)) {
        samples_read_recording_from(profile, input, detail);
        return;
    }
    if (read_heap(profile, input, detail, rules))
        return;

    char *line = input_next_line(input);
    bool has_header = line && header_lies_ahead(input);
    while (line && part_is_comment(input, line) && (has_header || samples_is_comment(input, line)))
        line = input_next_line(input);
    if (!line)
        input_fail(input, "the file is empty: it holds no profile");
    if (!has_header && samples_is_text(input, line))
        samples_read_text(profile, input, line, detail);
    else
        read_parts(profile, input, line, detail);
    if (profile_is_heap(profile) && (rules->all_frames || rules->allocators.count))
        fail("%s: the owners in a sum are settled: give --all-frames and --alloc-fn to merge",
             input->name);
}

Profile profile_read_by(const char *path, ProfileDetail detail, const OwnerRules *rules)
{
    Profile profile = {0};
    Input input;

    input_open(&input, path);
    profile.source = profile_name(&profile, input.name);
    profile.modified = input.modified;
    if (samples_is_recording(path))
        samples_read_recording(&profile, path, detail);
    else
        read_input(&profile, &input, detail, rules);
    input_close(&input);
    return profile;
}

ProfileDetail profile_detail_for(ProfileDetail detail, InlineMode mode)
{
    if (mode == INLINE_UNASKED)
        return detail;
    return detail | (mode == INLINE_NONE ? WITHOUT_INLINED_FRAMES : WITH_CHAINS);
}

void profile_show_inlined(Profile *profile, ProfileDetail detail, InlineRules inlined)
{
    inlined.drops_lines = !(detail & WITH_PACKED_LINES);
    inlined.drops_call_sites = detail & WITHOUT_CALL_SITES;
    inlined_frames_expand(profile, inlined);
}

Profile profile_read_inlined(const char *path, ProfileDetail detail, const OwnerRules *rules,
                             InlineRules inlined)
{
    Profile profile = profile_read_by(path, profile_detail_for(detail, inlined.mode), rules);

    profile_show_inlined(&profile, detail, inlined);
    return profile;
}

Profile profile_read(const char *path, ProfileDetail detail)
{
    return profile_read_by(path, detail, &(OwnerRules){0});
}
