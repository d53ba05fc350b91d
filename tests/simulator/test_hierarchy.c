// The tuned hierarchy and its explainer against the reference, on random programs and geometries.
#include "tests/support/unit.h"

#include <stdlib.h>

#include "simulator/explainer.h"
#include "tests/simulator/reference.h"

enum { BLOCKS = 40, LONGEST_BLOCK = 24, BATCHES = 30, LONGEST_BATCH = 40, SEEDS = 120 };

typedef struct {
    uint64_t misses[2];
    uint64_t label;
    uint64_t size;
    ReferenceCounts expected;
} Site;

typedef struct {
    uint64_t address;
    Fetch lines;
    Site fetch, data; // The size of the second is 0 if there is no access.
} Step;

typedef struct {
    Step steps[LONGEST_BLOCK];
    size_t length;
} Code;

typedef struct {
    uint64_t seed;
    bool fetches_at_once;
    Geometry d1;
    uint64_t far_distance;
    Hierarchy *hierarchy;
    Reference *reference;
    Code code[BLOCKS];
    uint64_t last_address;

    TraceRecord records[LONGEST_BATCH * LONGEST_BLOCK * 2];
    size_t record_count;
} Run;

// Counters and clocks start just below 2^32.
static const uint64_t START = UINT32_MAX - 20;

#define PICK(seed, ...) \
    (const uint64_t[]){__VA_ARGS__}[random_below(seed, COUNT_OF(((const uint64_t[]){__VA_ARGS__})))]

static Geometry random_geometry(uint64_t *seed)
{
    for (;;) {
        uint64_t sets = PICK(seed, 1, 2, 3, 4, 7, 8, 16),
                 ways = PICK(seed, 1, 2, 3, 8, 8, 12, 16, 16);
        uint64_t line_size = PICK(seed, 32, 64, 64, 64, 128, 512);
        Geometry geometry = {sets * ways * line_size, ways, line_size};
        if (!geometry_check(&geometry))
            return geometry;
    }
}

static void describe_code(Run *run, Code *code)
{
    uint64_t address = 0x10000 + random_below(&run->seed, 8192);

    code->length = 1 + random_below(&run->seed, PICK(&run->seed, 4, LONGEST_BLOCK));
    for (Step *step = code->steps; step < code->steps + code->length; step++) {
        *step = (Step){address,
                       .fetch = {{START, START}, .size = 1 + random_below(&run->seed, 15)},
                       {{START, START}, .size = PICK(&run->seed, 0, 0, 1, 2, 4, 8, 8, 10, 16, 32)}};
        AccessSite fetch = {step->fetch.misses, address, step->fetch.size};
        step->fetch.label = hierarchy_add_site(run->hierarchy, fetch);
        step->lines = instruction_cache_describe(&run->hierarchy->i1, fetch);
        if (step->data.size) {
            step->data.label = hierarchy_add_site(
                run->hierarchy, (AccessSite){step->data.misses, 0, step->data.size});
        }
        address += step->fetch.size;
    }
}

// Nearby, in the code, among lines that share a hint, or where a tag needs many bits.
static uint64_t random_address(Run *run)
{
    uint64_t *seed = &run->seed, kind = random_below(seed, 100);
    uint64_t address = 0x10000 + random_below(seed, min_u64(3 * run->d1.size, 20000));

    if (kind < 60 && run->last_address)
        address = run->last_address + random_below(seed, 40) - 16;
    else if (kind < 70)
        address = 0x10000 + random_below(seed, 256) +
                  random_below(seed, 20) * DATA_CACHE_HINT_COUNT * run->d1.line_size;
    else if (kind == 99 && random_below(seed, 10) == 0)
        address += run->far_distance;
    return run->last_address = address;
}

static void execute(Run *run, Code *code, bool counts)
{
    for (Step *step = code->steps; step < code->steps + code->length; step++) {
        reference_access(run->reference, true, step->address, step->fetch.size,
                         counts ? &step->fetch.expected : NULL);
        if (run->fetches_at_once)
            hierarchy_fetch(run->hierarchy, &step->lines, run->record_count);
        else
            run->records[run->record_count++] = (TraceRecord){
                hierarchy_fetch_probe(run->hierarchy, step->address), step->fetch.label};
        if (!step->data.size)
            continue;
        TraceRecord record = TRACE_RECORD_NOTHING;
        if (random_below(&run->seed, 30)) {
            record = (TraceRecord){random_address(run), step->data.label};
            reference_access(run->reference, false, record.address, step->data.size,
                             counts ? &step->data.expected : NULL);
        }
        run->records[run->record_count++] = record;
    }
}

static void run_batch(Run *run)
{
    bool counts = random_below(&run->seed, 5) != 0;
    size_t choice = PICK(&run->seed, 3, BLOCKS);

    run->record_count = 0;
    for (size_t left = random_below(&run->seed, LONGEST_BATCH); left; left--)
        execute(run, &run->code[random_below(&run->seed, choice)], counts);
    hierarchy_run(run->hierarchy, run->records, run->record_count, counts);
}

static const char data_kinds[REFERENCE_DATA_KINDS];

static const void *locate(uint64_t address)
{
    return &data_kinds[reference_data_kind(address)];
}

static void check_site(const Explainer *explainer, const Site *site)
{
    static const Findings none;
    uint64_t misses_by_data[REFERENCE_DATA_KINDS][2] = {0};

    assert_int_equal(site->misses[0], START + site->expected.misses[0]);
    assert_int_equal(site->misses[1], START + site->expected.misses[1]);
    if (!explainer)
        return;
    const Findings *findings = explainer_findings(explainer, site->misses);
    findings = findings ? findings : &none;
    assert_memory_equal(findings->causes, site->expected.causes, sizeof findings->causes);
    assert_int_equal(findings->bytes_fetched, site->expected.bytes_fetched);
    assert_int_equal(findings->bytes_used, site->expected.bytes_used);
    for (const DataMisses *data = findings->data; data; data = data->next)
        for (Level level = 0; level < LEVEL_COUNT; level++)
            misses_by_data[(const char *)data->data - data_kinds][level] += data->misses[level];
    assert_memory_equal(misses_by_data, site->expected.misses_by_data, sizeof misses_by_data);
}

static void compare(uint64_t seed, bool fetches_at_once, bool explains)
{
    Run *run = calloc(1, sizeof *run);
    Geometry i1 = random_geometry(&seed), d1 = random_geometry(&seed), ll = random_geometry(&seed);

    if (seed % 40 == 0) // More slots than a hint can name.
        d1 = (Geometry){(uint64_t)64 << 17, 2, 64};
    *run = (Run){seed,
                 fetches_at_once,
                 d1,
                 (uint64_t)1 << PICK(&seed, 30, 46),
                 hierarchy_new(&i1, &d1, &ll),
                 .reference = reference_new(&i1, &d1, &ll)};
    run->hierarchy->i1.clock = run->hierarchy->d1.clock = START;
    Explainer *explainer = explains ? explainer_new(run->hierarchy, locate) : NULL;
    for (size_t i = 0; i < BLOCKS; i++)
        describe_code(run, &run->code[i]);
    for (size_t i = 0; i < BATCHES; i++) {
        run_batch(run);
        if (explainer && (i % 8 == 0 || i == BATCHES - 1))
            explainer_settle(explainer);
    }

    for (Code *code = run->code; code < run->code + BLOCKS; code++) {
        for (size_t i = 0; i < code->length; i++) {
            check_site(explainer, &code->steps[i].fetch);
            check_site(explainer, &code->steps[i].data);
        }
    }
    KEEP(run->hierarchy);
    reference_free(run->reference);
    free(run);
}

TEST(fetching_at_once_agrees_with_the_reference)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        compare(seed, true, false);
}

TEST(fetching_by_record_agrees_with_the_reference)
{
    for (uint64_t seed = 1000; seed < 1000 + SEEDS / 2; seed++)
        compare(seed, false, false);
}

TEST(explanations_agree_with_the_reference)
{
    for (uint64_t seed = 2000; seed < 2000 + SEEDS; seed++)
        compare(seed, true, true);
}

TEST(dominant_stride_is_found_among_noise)
{
    Findings findings = {0};
    uint64_t seed = 1, votes = 0;

    assert_int_equal(findings_dominant_stride(&findings).misses, 0);
    for (int i = 0; i < 10000; i++) {
        bool is_regular = i > 1000 && random_below(&seed, 10) < 6;
        findings_vote(&findings, is_regular ? -4096 : (int64_t)random_below(&seed, 100000));
        votes += is_regular;
    }
    assert_int_equal(findings_dominant_stride(&findings).bytes, -4096);
    assert_in_range(findings_dominant_stride(&findings).misses, votes * 9 / 10, votes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fetching_at_once_agrees_with_the_reference),
        cmocka_unit_test(fetching_by_record_agrees_with_the_reference),
        cmocka_unit_test(explanations_agree_with_the_reference),
        cmocka_unit_test(dominant_stride_is_found_among_noise),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
