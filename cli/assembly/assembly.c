#include "cli/assembly/assembly.h"

#include <stdlib.h>

#include "cli/names/name_matching.h"
#include "cli/profile/estimates.h"
#include "cli/read/reader.h"
#include "cli/support/options.h"
#include "cli/support/status.h"

// The records of one function in Profile.instructions.
typedef struct {
    const Instruction *costs;
    size_t count;
    uint64_t weight;
    bool is_host; // It is wanted only for what was inlined into it.
} Candidate;

typedef ARRAY(Candidate) Candidates;

static void require_addresses(const Profile *profile)
{
    if (profile->instructions.count && !profile->lacks_addresses)
        return;
    fail("%s: --assembly needs the addresses of instructions, which this profile lacks: %s",
         profile->source->text,
         profile_is_sampled(profile)
             ? "give perf.data itself, where its binaries are, or a dump of grindkit top"
         : profile_has_call_graph(profile) && !profile_is_heap(profile)
             ? "run again with --dump-instr=yes"
             : "run grindkit callcount --dump-instr=yes, and for misses add --cache-sim=yes");
}

static int compare_candidates(const void *first, const void *second)
{
    const Candidate *a = first, *b = second;

    return a->weight != b->weight
               ? compare_u64(b->weight, a->weight)
               : profile_compare_functions(a->costs->function, b->costs->function);
}

// The costliest first. Code outside every file, such as a JIT compiler's, cannot be read again.
static Candidates list_candidates(const Profile *profile, Column key)
{
    Candidates candidates = {0};
    size_t kept = 0;

    ARRAY_FOR_EACH (cost, profile->instructions) {
        const Function *function = cost->function;
        if (!profile_knows(function->object))
            continue;
        if (!candidates.count || candidates.items[candidates.count - 1].costs->function != function)
            ARRAY_PUSH(
                candidates,
                (Candidate){cost,
                            .weight =
                                function->figures.self[key.kind == COLUMN_SELF ? key.event : 0]});
        candidates.items[candidates.count - 1].count++;
    }
    ARRAY_FOR_EACH (candidate, candidates)
        if (candidate->costs[candidate->count - 1].address)
            candidates.items[kept++] = *candidate;
    candidates.count = kept;
    ARRAY_SORT(candidates, compare_candidates);
    return candidates;
}

// By a chain's id, whether a function of that NAME is in it. For host_free.
static bool *find_chains(const Profile *profile, const char *name, bool *has_any)
{
    bool *matches = host_alloc(profile->chains.count + 1);

    ARRAY_FOR_EACH (each, profile->chains) {
        const InlinedCall *chain = *each;
        matches[chain->id] = matches[inlined_call_id(chain->outer)] ||
                             (name && function_fits(chain->function->name->text, name));
        *has_any |= matches[chain->id];
    }
    return matches;
}

static bool has_physical_function(const Profile *profile, const char *name)
{
    ARRAY_FOR_EACH (function, profile->functions)
        if (function_fits((*function)->name->text, name))
            return true;
    return false;
}

static void keep_chosen(Candidates *candidates, const Profile *profile,
                        const AssemblyRequest *request)
{
    bool is_inlined = false;
    bool *chains = find_chains(profile, request->filter ? NULL : request->function, &is_inlined);
    bool is_physical = !is_inlined || has_physical_function(profile, request->function);
    Selection selection = is_physical
                              ? selection_by_options(profile, request->function, request->filter)
                              : (Selection){0};
    size_t kept = 0;

    ARRAY_FOR_EACH (candidate, *candidates) {
        bool is_selected = is_physical && selection_has(&selection, candidate->costs->function);
        for (size_t i = 0; !is_selected && i < candidate->count; i++)
            candidate->is_host |= chains[inlined_call_id(candidate->costs[i].chain)];
        if (is_selected || candidate->is_host)
            candidates->items[kept++] = *candidate;
    }
    if (!kept)
        fail("%s: that code lies in no file, as the kernel's and a JIT compiler's do, or has no "
             "addresses; choose another with --function",
             profile->source->text);
    candidates->count = request->function || request->filter ? kept : 1;
    selection_free(&selection);
    host_free(chains);
}

static bool lies_in(const CodePlace *place, const char *name)
{
    for (size_t i = 0; i + 1 < place->frame_count; i++)
        if (place->frames[i].function && function_fits(place->frames[i].function, name))
            return true;
    return false;
}

static void keep_inlined_code(CodeListing *listing, const char *name)
{
    size_t kept = 0;

    ARRAY_FOR_EACH (line, listing->lines)
        if (lies_in(line->place, name))
            listing->lines.items[kept++] = *line;
        else
            ARRAY_FREE(line->calls);
    listing->lines.count = kept;
}

static CodeListings list_code(Profile *profile, const Candidates *candidates,
                              const AssemblyRequest *request, bool is_intel)
{
    CodeListings listings = {0};
    Map binaries = {0};

    ARRAY_FOR_EACH (candidate, *candidates) {
        const Name *object = candidate->costs->function->object;
        ProfiledBinary *binary =
            map_obtain(&binaries, object->id, 0, &profile->arena, sizeof *binary);
        if (request->binary && binaries.count > 1)
            fail("--binary is for one object, but those functions are also in %s", object->text);
        if (!binary->binary)
            *binary = profiled_binary_open(profile, object, request->binary);

        CodeListing listing =
            code_listing_of(profile, *binary, candidate->costs, candidate->count, is_intel);
        if (candidate->is_host)
            keep_inlined_code(&listing, request->function);
        ARRAY_PUSH(listings, listing);
    }
    map_free(&binaries);
    return listings;
}

void assembly_print(const char *path, AssemblyRequest request)
{
    bool is_intel =
        request.syntax && options_choice("--syntax", request.syntax, TEXTS("att", "intel"));
    Profile profile = profile_read(path, WITH_INSTRUCTIONS | WITH_CHAINS);

    require_addresses(&profile);
    estimates_add(&profile);

    ColumnChoice columns = column_choice_of(&profile, request.columns, FOR_LINES, NULL);
    Candidates candidates = list_candidates(&profile, columns.keys.items[0]);
    keep_chosen(&candidates, &profile, &request);

    CodeListings listings = list_code(&profile, &candidates, &request, is_intel);
    request.table.profile = &profile;
    request.table.columns = &columns.shown;
    request.table.files->profiled = profile.modified;
    code_table_write(stdout, &request.table, &listings);
    ARRAY_FOR_EACH (listing, listings)
        code_listing_free(listing);
    ARRAY_FREE(listings);
    ARRAY_FREE(candidates);
    column_choice_free(&columns);
    profile_free(&profile);
}
