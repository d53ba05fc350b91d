// A profile in memory, whichever file it came from. The renderers see nothing else.
#pragma once

#include <time.h>

#include "base/event_layout.h"
#include "base/inlined_calls.h"
#include "cli/profile/heap.h"
#include "cli/profile/inline_mode.h"
#include "cli/support/words.h"

// Starts a description that every sampled profile has.
#define SAMPLES_DESCRIPTION "Sampled: "

// Ends the label of an inlined function.
#define INLINED_MARK " [inlined]"

// Starts a description of samples that were taken, but are missing.
#define LOSS_DESCRIPTION "Lost: "

// Of those that a file names.
enum { MOST_EVENTS = MOST_EVENTS_IN_A_FILE };

typedef struct {
    uint64_t calls;
    uint64_t *self, *inclusive; // A count for each event.
} Figures;

typedef struct Function {
    const Name *object, *file, *name; // "???" where unknown.
    size_t index;                     // In Profile.functions.
    Figures figures;
    bool is_at_home; // The profile says that this file defines it, and is not merely inlined into
                     // it.
    bool is_inlined; // It stands for the inlined copies of a function, which nothing calls.
    bool is_group;   // It stands for several functions. See runtime_groups.h.
    uint32_t line;   // Where it is declared, if it is an inlined closure, which has no name; or 0.
    const SoleCall *sole_call; // NULL for most.
} Function;

static inline bool function_counts_calls(const Function *function)
{
    return !function->is_inlined && !function->is_group;
}

typedef struct {
    const Name *file;
    uint32_t line; // 0 where unknown.
} Position;

// The self costs of a function on one source line. Here and below, a chain is the innermost inlined
// call that the code lies in, or NULL. See chains.h.
typedef struct {
    Function *function;
    Position position;
    uint64_t *self;
    const InlinedCall *chain;
} Line;

// Records of lines that follow one another and share a function, a file and a chain. See
// packed_lines.h.
typedef struct {
    Function *function;
    const Name *file;
    const InlinedCall *chain;
    size_t start, end; // In PackedLines.bytes.
} LineRun;

typedef struct {
    ARRAY(LineRun) runs;
    ARRAY(uint8_t) bytes;
} PackedLines;

// The calls from one source line to one function. They have inclusive costs, but no self costs.
typedef struct {
    const Function *caller, *callee;
    Position position;
    Figures figures;
    const InlinedCall *chain; // In the caller.
} CallSite;

// The self costs of one instruction, or the calls that it made of one function.
typedef struct {
    const Function *function; // The physical one. It has the object.
    uint64_t address;         // As the object was linked.
    Position position;        // The innermost.
    const InlinedCall *chain;
    uint64_t *counts; // Inclusive, for calls.

    const Function *callee; // NULL for self costs.
    uint64_t calls, callee_address;
} Instruction;

#define NO_PATH SIZE_MAX

// Several paths may name the same functions.
typedef struct {
    size_t parent; // An earlier index in Profile.paths, or NO_PATH.
    Function *function;
    Figures figures; // The inclusive costs are those of this path and of all that extend it.
    uint64_t thread; // 0 unless the threads were kept apart.
    bool is_reentry; // The function is also earlier in the path.
    bool is_folded;  // Functions between the parent and this one may be left out.
    const InlinedCall *chain; // From which the parent's function made the call.
} CallPath;

// The part of a path's self costs that lies in one chain, and no deeper.
typedef struct {
    size_t path;
    const InlinedCall *chain;
    uint64_t *self;
} PathShare;

// A "#" line that the reader has no use for. It may carry data for a renderer.
typedef struct {
    const char *text; // With the "#".
    uint64_t line_number;
    size_t part; // Which of the profiles in the file holds it, from 0.
} Comment;

// The share of some accesses that miss. Each set of events has a bit for each of its members.
typedef struct {
    const char *name;
    uint64_t misses, accesses;
} Rate;

// A part of the estimate of cycles: the sum of one set of events less that of another, weighted.
typedef struct {
    uint64_t weight, added, subtracted;
    const char *text;
} CycleTerm;

typedef ARRAY(const Name *) NameList;

// A zeroed profile is empty. It owns all that it points to.
typedef struct {
    const Name *source;       // The file that was read, for messages.
    struct timespec modified; // When that file was written; zero for a pipe.
    const Name *command;      // Of the first part; may be NULL.
    NameList descriptions;
    size_t part_count; // How many profiles were added up.
    ARRAY(Comment) comments;

    NameList events;                 // Complete before any figures exist.
    size_t first_extra, extra_count; // Among them. See extra_events.h.
    unsigned decimals;               // Of every cost. See decimals.h.
    bool lacks_addresses;            // Of instructions, in one of its parts at least.
    Figures totals;
    ARRAY(Function *) functions;

    // Empty unless the reader was asked for them.
    Map lines;
    PackedLines packed_lines;

    // Empty unless the reader was asked for them, and the file has addresses. See instructions.h.
    ARRAY(Instruction) instructions;

    // Empty unless the reader was asked for inlined calls.
    InlinedCalls inlined_calls;
    ARRAY(const InlinedCall *) chains; // Those, by their id less one.
    Map chains_by_number;
    Map header_spellings;         // Names, by those that they replace.
    ARRAY(PathShare) path_shares; // In the order of their paths.
    bool has_estimated_shares;    // Of events other than instructions.

    // Once the chains have become functions. See inlined_frames.h.
    InlineMode inline_mode;
    bool has_inlined_frames, hides_library_frames;

    // Empty, or 0, until estimates_add and sampled_shares_add.
    ARRAY(Rate) rates;
    ARRAY(CycleTerm) cycle_terms;
    size_t cycles_event, sampled_event;
    unsigned sampled_decimals;
    bool has_old_formula;

    // Without this there are no paths, and without either no calls, inclusive costs or call sites.
    bool has_calls;
    bool has_call_graph_only; // As from Callgrind: all of those but paths.
    Map call_sites;
    ARRAY(CallPath) paths;

    Map thread_names; // Names, by the thread's number. See threads.h.
    Map builds;       // Names, by the object's. See builds.h.

    // Of a heap profile.
    Timeline timeline; // Empty unless the reader was asked for it.
    bool is_running;   // The program had not ended.

    ARRAY(Function *) first_by_name; // By the name's id. Most names have only one function.
    Map functions_by_names;          // The others.
    Map inlined_functions;
    Map places;      // Gives an address to a position and a chain, which have to fit half a key.
    uint64_t *zeros; // Shared by the figures that can have no self or no inclusive costs.
    NameTable names;
    Arena arena;
} Profile;

static inline bool profile_has_call_graph(const Profile *profile)
{
    return profile->has_calls || profile->has_call_graph_only;
}

// Without a call graph, these reach only into what was inlined.
static inline bool profile_has_inclusive_costs(const Profile *profile)
{
    return profile_has_call_graph(profile) || profile->has_inlined_frames;
}

const Name *profile_name(Profile *profile, const char *text);
const Name *profile_unknown_name(Profile *profile);
const Name *profile_name_or_unknown(Profile *profile, const char *text); // For an empty one.
bool profile_knows(const Name *name); // False for the unknown one.

void profile_describe(Profile *profile, const char *description);

// A word: the texts of NAMES with SEPARATOR between them, or NULL if there are none.
const char *names_joined(const NameList *names, const char *separator);

// By their texts. Each may be NULL, which comes first.
int profile_compare_names(const Name *a, const Name *b);
int profile_compare_functions(const Function *a, const Function *b);

// Half of a map's key, for where a function is defined.
static inline uint64_t profile_home_key(const Name *object, const Name *file)
{
    return (uint64_t)object->id << 32 | file->id;
}

#define NO_EVENT SIZE_MAX

size_t profile_find_event(const Profile *profile, const char *name);

// A set with a bit for each of NAMES, which end with NULL, that the profile has; and a sum over it.
uint64_t profile_events_named(const Profile *profile, const char *const *names);
long double profile_sum_events(const uint64_t *counts, uint64_t events);

// Adds an event, of zeros, to a profile that has been read, and returns its index. Figures have
// room for two such; those of Profile.lines have none.
size_t profile_add_event(Profile *profile, const char *name);

bool profile_is_sampled(const Profile *profile); // It comes from perf or from folded stacks.
bool profile_is_heap(const Profile *profile);

// Both of those have paths that are stacks as they were, recursion included, and count no calls.
bool profile_has_stacks(const Profile *profile);

// The index of EVENT in a heap profile, or NO_EVENT.
size_t profile_heap_event(const Profile *profile, HeapEvent event);

// A zero for each event.
uint64_t *profile_new_counts(Profile *profile);
uint64_t *profile_new_roomy_counts(Profile *profile); // For figures.
Figures profile_new_figures(Profile *profile);
Figures profile_inclusive_figures(Profile *profile); // The self costs are Profile.zeros.

// These add what is not there yet.
Function *profile_function(Profile *profile, const Name *object, const Name *file,
                           const Name *name);
// The same for a format that has no inclusive costs, which then take no memory.
Function *profile_flat_function(Profile *profile, const Name *file, const Name *name);
// Never the same as a function that is called.
Function *profile_inlined_function(Profile *profile, const Name *object, const Name *file,
                                   const Name *name);
Line *profile_line(Profile *profile, Function *function, Position position);
CallSite *profile_call_site(Profile *profile, const Function *caller, const Function *callee,
                            Position position);
CallSite *profile_call_site_in(Profile *profile, const Function *caller, const InlinedCall *chain,
                               const Function *callee, Position position);

// All of them, by caller, callee, position and chain, for host_free.
const CallSite **profile_sorted_sites(const Profile *profile);

// Hands VISIT each set of counts but those of the packed lines.
typedef void CountsVisitor(const void *context, uint64_t *counts);
void profile_visit_counts(const Profile *profile, CountsVisitor *visit, const void *context);

// After this, profile_function no longer finds the functions that were there before.
void profile_forget_names(Profile *profile);

// For counts that are a part of the totals, and so cannot overflow.
void profile_add_counts(const Profile *profile, uint64_t *sums, const uint64_t *counts);

// Nothing in a file bounds the figures of its call sites, but no true one passes the totals.
void profile_add_within_totals(const Profile *profile, uint64_t *sums, const uint64_t *counts);
void profile_add_to_call_site(const Profile *profile, CallSite *site, const Figures *more);

// Leaves out the inclusive costs of a re-entry, which those of the outer call already hold.
void profile_add_figures(const Profile *profile, Figures *sums, const Figures *figures,
                         bool is_reentry);

bool profile_has_folded_paths(const Profile *profile);
void profile_add_up_paths(Profile *profile); // Into the figures of their functions, and the totals.

void profile_free(Profile *profile);
