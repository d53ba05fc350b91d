// One of the profiles in a file, while it is being read. Only the reader's own files include this.
#pragma once

#include "cli/profile/call_graph.h"
#include "cli/read/reader.h"
#include "cli/support/input.h"

#define CALLGRIND_FIRST_LINE "# callgrind format"

enum { MOST_POSITIONS = 8 };

// Who wrote a profile, as far as that changes how it is read.
typedef enum {
    BY_CACHEGRIND, // Or anything else that has shown no sign of Callgrind's format so far.
    BY_CACHESIM,
    BY_CALLCOUNT,
    BY_CALLGRIND,    // Or by merge, from such profiles.
    BY_ANOTHER_TOOL, // In Callgrind's format, more or less. See other_tools.h.
} Author;

typedef struct {
    const Name *name;
    const char *formula;
    uint64_t line_number;
} EventDefinition;

// What lasts from one part to the next. Zeroed but for the first member at first.
typedef struct {
    ProfileDetail detail;
    Author author;         // Of the last part.
    size_t recorded_count; // Of the events; the defined ones follow.
    ARRAY(EventDefinition) definitions;
    const uint64_t *weights[MOST_EVENTS];       // By defined event, and then by recorded one.
    Map numbered_names;                         // Of earlier parts.
    Map functions_by_object, functions_by_file; // And by name, in other tools' profiles.
    CallGraph graph;
    size_t position_count, line_position; // Of the last part.
    unsigned told_oddities;
    bool has_uneven_extras; // The parts differ in their extra events.

    // Where a part has other events than the first: the event of each count, or MOST_EVENTS.
    ARRAY(size_t) columns;
    ARRAY(char) reordered;
} ProfileFile;

typedef struct {
    const char *names; // A word, or NULL.
    bool are_read;     // They are those of the first part.
    bool are_waiting;  // These counts belong to the next line of counts.
    uint64_t counts[MOST_EVENTS];
} ExtraCounts;

typedef struct {
    bool are_read; // They are wanted, and of a known version.
    NameList files;
    ARRAY(InlinedFunction) functions;
    size_t call_count;
} InlineRecords;

typedef struct {
    Input *input;
    Profile *profile;
    ProfileFile *file;

    // From the header.
    Author author;
    size_t position_count;
    size_t line_position;    // Which of them is the line. MOST_POSITIONS if none is.
    size_t address_position; // The same for the instruction's address.
    unsigned decimals;
    bool has_command, is_unlike_cachegrinds;
    ExtraCounts extras;

    InlineRecords inlined;

    // Of the following counts.
    const InlinedCall *chain;
    SoleCall sole_call; // Without a caller if there is none.
    uint64_t address;

    // Of another tool's profile.
    const char *summary, *totals; // Their counts, or NULL.
    bool is_closed;               // One of those has come after lines of costs.
    bool names_creator, is_by_xdebug;
    uint64_t cost_line_count;

    uint64_t earlier_sums[MOST_EVENTS]; // The totals of the parts before this one.
} Part;

static inline bool part_is_in_callgrind_format(const Part *part)
{
    return part->author >= BY_CALLCOUNT;
}

static inline bool part_keeps_instructions(const Part *part)
{
    return part->file->detail & WITH_INSTRUCTIONS && part->address_position != MOST_POSITIONS;
}

// Until the body shows a sign of Callgrind's format, it is read as Cachegrind's.
static inline bool part_may_be_another_tools(const Part *part)
{
    return part->author == BY_ANOTHER_TOOL ||
           (part->author == BY_CACHEGRIND && part->is_unlike_cachegrinds);
}

// Reads from LINE to the end of the header, and returns the line after it, or NULL.
char *header_read(Part *part, char *line);

// Another tool may put a header's LINE anywhere. Returns false if it starts the next part.
bool header_read_late_line(Part *part, char *line);

// Whether an 'events:' line is among the next few.
bool header_lies_ahead(const Input *input);

// Whether LINE has the form of a header's.
bool header_has_form_of(const char *line);

// These read from LINE to the end of the part. They return the line after it, or NULL. The
// second takes over from the first, with its POSITION and FUNCTION, if a body turns out to be for
// it.
char *cachegrind_read_body(Part *part, char *line);
char *callgrind_read_body(Part *part, char *line, Position position, const Name *function);

// Fails at the end of the file, unless another tool may have written it: only they may omit the
// closing line.
char *part_next_line(const Part *part);

// Fails if LINE, which was just read, lacks its line feed and is not one whose counts are checked.
void part_require_whole_line(const Part *part, const char *line);

// Checks the COUNTS of the closing line, and returns the next line that matters, or NULL. If that
// belongs to a body, another tool has added to the profile, and is its author from then on.
char *part_close(Part *part, const char *counts);

// Comments may surround a whole profile, but Callgrind's first line is one, and starts the next.
bool part_is_comment(const Input *input, const char *line);

static inline Position part_position(const Part *part, const Name *file, uint64_t line)
{
    if (RARELY(line > UINT32_MAX) && part_may_be_another_tools(part)) // Its -1, say.
        line = 0;
    if (line > UINT32_MAX)
        input_fail(part->input, "the line number is too large for 32 bits");
    return (Position){file, (uint32_t)line};
}

// Reads all of TEXT as COUNTS. Returns how many it set; the rest stand for zero.
size_t part_read_counts(Part *part, const char *text, uint64_t *counts);

// Adds the counts in TEXT to the self costs of FUNCTION, which is NULL if none was named yet, and
// to ALSO unless that is NULL.
void part_add_costs(Part *part, Function *function, Position position, const char *text,
                    uint64_t *also);

// Of the part's self costs so far.
uint64_t part_sum(const Part *part, size_t event);

// Keeps it for the renderers, unless it holds extra counts or inlined calls.
void part_read_comment(Part *part, const char *line);

// Fails unless COUNTS, which come from SOURCE, equal the sums of the self costs.
void part_check_sums(const Part *part, const uint64_t *counts, const char *source);

__attribute__((noreturn)) void part_reject_line(const Part *part, const char *line);
