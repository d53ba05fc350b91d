#include "cli/compare/pairing.h"

typedef struct {
    Candidate *last[SIDES];
    size_t counts[SIDES];
} Bucket;

void pairing_enter(PairingRound *round, Candidate *candidate, uint64_t key, uint64_t second_key)
{
    Bucket *bucket = map_obtain(&round->buckets, key, second_key, &round->arena, sizeof *bucket);
    bucket->last[candidate->side] = candidate;
    bucket->counts[candidate->side]++;
}

void pairing_settle(PairingRound *round)
{
    MAP_FOR_EACH (entry, round->buckets) {
        const Bucket *bucket = entry->value;
        Candidate *before = bucket->last[BEFORE], *after = bucket->last[AFTER];
        if (bucket->counts[BEFORE] != 1 || bucket->counts[AFTER] != 1 || before->partner ||
            after->partner)
            continue;
        before->partner = after;
        after->partner = before;
    }
    map_free(&round->buckets);
    arena_free(&round->arena);
}
