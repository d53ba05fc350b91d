#include "cli/memory/finding.h"

#include <stdlib.h>
#include <string.h>

#include "base/problem_kinds.h"
#include "cli/support/words.h"

const FindingTraits finding_traits[FINDING_TYPE_COUNT] = {
    [FINDING_ERROR] = {"error", "memory error", "time",
                       "The program used memory that it does not own, or freed it wrongly.",
                       "Follow the stack to the access, and compare it with the block's size and "
                       "lifetime."},
    [FINDING_CRASH] = {"crash", "crash", "time", "A process died of a signal that it caused.",
                       "Follow the stack to the fault or to the failed assertion."},
    [FINDING_LEAK] = {"leak", "leak", "block",
                      "Heap blocks were never freed, and no pointer to their start was left.",
                      "Free the block that is allocated here on every path."},
    [FINDING_SUPPRESSED_LEAK] = {"suppressed-leak", "suppressed leak", "block",
                                 "A leak that a suppression hides has grown.",
                                 "Free the blocks, or raise the tolerance named suppressed."},
    [FINDING_DESCRIPTOR] = {"descriptor", "descriptor left open", "descriptor",
                            "A file descriptor was still open when the process ended.",
                            "Close the descriptor that is opened here on every path."},
};

// FNV-1a, with the terminator so that neighbours cannot trade characters.
static uint64_t hash_text(uint64_t hash, const char *text)
{
    do
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
    while (*text++);
    return hash;
}

uint64_t finding_fingerprint(const Finding *finding)
{
    uint64_t hash = hash_text(0xcbf29ce484222325U, finding_traits[finding->type].key);

    hash = hash_text(hash_text(hash, finding->kind), finding->program);
    for (size_t i = 0; i < finding->step_count; i++)
        hash = hash_pair(hash_text(hash, finding->steps[i].function), finding->steps[i].mark);
    hash = finding->hit ? hash_text(hash, finding->hit) : hash;
    return finding->code_mark ? hash_pair(hash, finding->code_mark) : hash;
}

Finding finding_without_details(const Finding *finding)
{
    Finding plain = *finding;

    plain.hit = NULL;
    plain.code_mark = 0;
    return plain;
}

// The kind does not tell: SyscallParam and ClientCheck also stand for unaddressable bytes.
bool finding_is_about_definedness(const Finding *finding)
{
    return finding->type == FINDING_ERROR && finding->message &&
           strcasestr(finding->message, "uninitialised");
}

BlockState block_state_of(const char *description)
{
    if (!strstr(description, " of size ") || strstr(description, " in arena "))
        return BLOCK_NONE;
    return strstr(description, " free'd") ? BLOCK_IS_FREED : BLOCK_IS_LIVE;
}

void finding_set_hit(Finding *finding, BlockState block)
{
    static const char *const hits[] = {[BLOCK_NONE] = "no block",
                                       [BLOCK_IS_LIVE] = "live block",
                                       [BLOCK_IS_FREED] = "freed block"};
    const ProblemTraits *kind = problem_kind_of_heading(finding->message);

    if (kind && kind->has_address)
        finding->hit =
            word(finding_is_about_definedness(finding) ? "uninitialised bytes" : hits[block]);
}

void finding_add_block_size(Finding *finding, uint64_t size)
{
    uint64_t *sizes = finding->block_sizes;
    size_t position = 0;

    while (position < finding->block_size_count && sizes[position] < size)
        position++;
    if (position == MOST_BLOCK_SIZES ||
        (position < finding->block_size_count && sizes[position] == size))
        return;
    finding->block_size_count = min_u64(finding->block_size_count + 1, MOST_BLOCK_SIZES);
    memmove(sizes + position + 1, sizes + position,
            (finding->block_size_count - position - 1) * sizeof *sizes);
    sizes[position] = size;
}

Finding *findings_find(const Findings *findings, const Finding *finding)
{
    return map_get(&findings->by_identity, finding_fingerprint(finding),
                   (uintptr_t)finding->steps[0].function);
}

void findings_add(Findings *findings, const Finding *finding)
{
    Finding *member = findings_find(findings, finding);

    if (member) {
        member->amount.count += finding->amount.count;
        member->amount.bytes += finding->amount.bytes;
        for (size_t i = 0; i < finding->block_size_count; i++)
            finding_add_block_size(member, finding->block_sizes[i]);
        return;
    }
    member = words_alloc(sizeof *member);
    *member = *finding;
    ARRAY_PUSH(findings->list, member);
    map_put(&findings->by_identity, finding_fingerprint(member),
            (uintptr_t)member->steps[0].function, member);
}

void findings_raise(Findings *findings, const Finding *finding)
{
    const Finding *member = findings_find(findings, finding);
    Finding excess = *finding;

    if (member) {
        excess.amount.count -= min_u64(excess.amount.count, member->amount.count);
        excess.amount.bytes -= min_u64(excess.amount.bytes, member->amount.bytes);
    }
    findings_add(findings, &excess);
}

static int compare_identities(const void *one, const void *other)
{
    const Finding *a = *(Finding *const *)one, *b = *(Finding *const *)other;
    size_t shared = min_u64(a->step_count, b->step_count);
    int order = compare_u64(a->type, b->type);

    order = order ? order : strcmp(a->program, b->program);
    order = order ? order : strcmp(a->kind, b->kind);
    for (size_t i = 0; !order && i < shared; i++)
        order = strcmp(a->steps[i].function, b->steps[i].function);
    order = order ? order : compare_u64(a->step_count, b->step_count);
    for (size_t i = 0; !order && i < shared; i++)
        order = compare_u64(a->steps[i].mark, b->steps[i].mark);
    order = order ? order : strcmp(a->hit ? a->hit : "", b->hit ? b->hit : "");
    return order ? order : compare_u64(a->code_mark, b->code_mark);
}

void findings_sort(Findings *findings)
{
    ARRAY_SORT(findings->list, compare_identities);
}

Amount findings_total(const Findings *findings, FindingType type)
{
    Amount total = {0};

    ARRAY_FOR_EACH (finding, findings->list) {
        if ((*finding)->type == type) {
            total.count += (*finding)->amount.count;
            total.bytes += (*finding)->amount.bytes;
        }
    }
    return total;
}

void findings_free(Findings *findings)
{
    ARRAY_FREE(findings->list);
    map_free(&findings->by_identity);
}
