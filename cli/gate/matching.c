// Equal identities pair first, then ever more distant kin. A trie of one side's steps is searched
// for the subsequences of each stack of the other, so the work grows with the number of findings
// and not with its square.
#include "cli/gate/matching.h"

#include "cli/gate/kinship.h"

// Among more findings with the same functions than this, one may be taken for new.
enum { MOST_TRIES = 200 };

typedef struct Candidate {
    Match *match;
    struct Candidate *next;
} Candidate;

typedef struct {
    Candidate *candidates;
} Node;

typedef struct {
    bool needs_same_first_line;
    Kinship least_kinship;
    size_t most_extra_steps;
} Round;

typedef struct {
    Round round;
    bool holds_recorded;
    Map roots, children;
    Arena arena;
} Trie;

static bool is_spent(const Match *match)
{
    return !match->rest.count && !match->rest.bytes;
}

static void settle(Match *a, Match *b)
{
    uint64_t count = min_u64(a->rest.count, b->rest.count);
    uint64_t bytes = min_u64(a->rest.bytes, b->rest.bytes);

    a->rest = (Amount){a->rest.count - count, a->rest.bytes - bytes};
    b->rest = (Amount){b->rest.count - count, b->rest.bytes - bytes};
    a->has_counterpart = b->has_counterpart = true;
}

static uint64_t root_key(const Trie *trie, const Finding *finding)
{
    uint32_t mark = trie->round.needs_same_first_line ? finding->steps[0].mark : 0;

    return hash_pair((uintptr_t)finding->kind, (uint64_t)finding->type << 32 | mark);
}

static void insert(Trie *trie, Match *match)
{
    const Finding *finding = match->finding;
    Node *node = map_obtain(&trie->roots, root_key(trie, finding), (uintptr_t)finding->program,
                            &trie->arena, sizeof *node);
    Candidate *candidate = arena_alloc(&trie->arena, sizeof *candidate);

    for (size_t i = 0; i < min_u64(finding->step_count, DECIDING_STEPS); i++)
        node = map_obtain(&trie->children, (uintptr_t)node, (uintptr_t)finding->steps[i].function,
                          &trie->arena, sizeof *node);
    *candidate = (Candidate){match, node->candidates};
    node->candidates = candidate;
}

static void try_candidates(const Trie *trie, Node *node, Match *seeker)
{
    Candidate **link = &node->candidates;

    for (unsigned tries = 0; *link && tries < MOST_TRIES && !is_spent(seeker); tries++) {
        Match *other = (*link)->match;
        const Finding *held = other->finding, *sought = seeker->finding;
        if (sought->step_count <= held->step_count + trie->round.most_extra_steps &&
            (trie->holds_recorded ? kinship_of(held, sought) : kinship_of(sought, held)) >=
                trie->round.least_kinship)
            settle(other, seeker);
        if (is_spent(other))
            *link = (*link)->next;
        else
            link = &(*link)->next;
    }
}

// Longer subsequences come first.
static void search(const Trie *trie, Node *node, Match *seeker, size_t first_step)
{
    const Finding *finding = seeker->finding;

    for (size_t i = first_step; i < finding->step_count && !is_spent(seeker); i++) {
        Node *child =
            map_get(&trie->children, (uintptr_t)node, (uintptr_t)finding->steps[i].function);
        if (child)
            search(trie, child, seeker, i + 1);
    }
    try_candidates(trie, node, seeker);
}

static void pair_up(Round round, Matches *shorter, Matches *longer, bool shorter_are_recorded)
{
    Trie trie = {round, shorter_are_recorded, .roots = {0}};

    for (size_t i = shorter->count; i--;)
        if (!is_spent(&shorter->items[i]))
            insert(&trie, &shorter->items[i]);
    ARRAY_FOR_EACH (seeker, *longer) {
        const Finding *finding = seeker->finding;
        Node *root = map_get(&trie.roots, root_key(&trie, finding), (uintptr_t)finding->program);
        if (root)
            search(&trie, root, seeker, 0);
    }
    map_free(&trie.roots);
    map_free(&trie.children);
    arena_free(&trie.arena);
}

static Matches unmatched(const Findings *findings)
{
    Matches matches = {0};

    ARRAY_FOR_EACH (finding, findings->list)
        ARRAY_PUSH(matches, (Match){*finding, (*finding)->amount, false});
    return matches;
}

static void pair_equals(Matching *matching, const Findings *recorded)
{
    Map by_finding = {0};

    ARRAY_FOR_EACH (match, matching->recorded)
        map_put(&by_finding, (uintptr_t)match->finding, 0, match);
    for (int is_plain = false; is_plain <= true; is_plain++) {
        ARRAY_FOR_EACH (match, matching->current) {
            Finding sought = is_plain ? finding_without_details(match->finding) : *match->finding;
            const Finding *equal = findings_find(recorded, &sought);
            if (equal)
                settle(map_get(&by_finding, (uintptr_t)equal, 0), match);
        }
    }
    map_free(&by_finding);
}

Matching matching_of(const Findings *recorded, const Findings *current)
{
    static const Round rounds[] = {
        {true, KINSHIP_CERTAIN, 0},          {true, KINSHIP_CERTAIN, 1},
        {true, KINSHIP_CERTAIN, MOST_STEPS}, {false, KINSHIP_CERTAIN, MOST_STEPS},
        {true, KINSHIP_LIKELY, MOST_STEPS},  {false, KINSHIP_LIKELY, MOST_STEPS},
    };
    Matching matching = {unmatched(recorded), unmatched(current)};

    pair_equals(&matching, recorded);
    for (size_t i = 0; i < COUNT_OF(rounds); i++) {
        pair_up(rounds[i], &matching.recorded, &matching.current, true);
        pair_up(rounds[i], &matching.current, &matching.recorded, false);
    }
    return matching;
}

void matching_free(Matching *matching)
{
    ARRAY_FREE(matching->recorded);
    ARRAY_FREE(matching->current);
}
