// Runs random sequences natively and on the engine. scripts/fuzz-engine gives the arguments.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/processor.h"
#include "engine/run.h"
#include "tests/engine/random/chance.h"
#include "tests/engine/random/host.h"
#include "tests/engine/random/instructions.h"
#include "tests/engine/random/verdict.h"
#include "tests/engine/requirements.h"

enum { SEQUENCES_OF_A_SEED = 250, SEEDS_OF_THE_TEST = 12, MOST_SECONDS_OF_A_SEED = 60 };

static void on_timeout(int signal UNUSED)
{
    verdict_fail("the run does not end");
}

static void run_sequences(uint64_t first_seed)
{
    static Sequence sequence;
    static Trace trace;
    uint64_t seed = hash_pair(first_seed, 0);
    uint64_t first_with_avx512 = random_below(&seed, SEQUENCES_OF_A_SEED);

    sigaction(SIGXCPU, &(struct sigaction){.sa_handler = on_timeout, .sa_flags = SA_ONSTACK}, NULL);
    setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_SECONDS_OF_A_SEED, MOST_SECONDS_OF_A_SEED + 1});
    verdict_set_subject(&sequence, first_seed, 0);
    host_start(&seed);
    for (unsigned number = 0; number < SEQUENCES_OF_A_SEED; number++) {
        verdict_set_subject(&sequence, first_seed, number);
        sequence.has_avx512 = number >= first_with_avx512 && processor_runs_avx512();
        sequence.starts_with_avx512 = engine_uses_avx512();
        do {
            sequence.is_stepped = one_in(&seed, 2);
            sequence.may_change = one_in(&seed, 4);
            sequence_generate(&sequence, random_next(&seed));
        } while (!trace_record(&trace, &sequence));
        host_replay(&sequence, &trace, random_next(&seed));
    }
}

// Each seed has a process, and so an engine, of its own.
static bool passes(uint64_t seed)
{
    int status = 0;
    pid_t child = fork();

    if (child == 0) {
        run_sequences(seed);
        _exit(0);
    }
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0) {
        fprintf(stderr, "Failed. To repeat it: scripts/fuzz-engine 1 %" PRIu64 "\n", seed);
        return false;
    }
    return true;
}

static void prepare(void)
{
    instructions_collect();
    sequence_map_memory();
}

TEST(the_engine_does_what_the_processor_does)
{
    prepare();
    for (uint64_t seed = 1; seed <= SEEDS_OF_THE_TEST; seed++)
        assert_true(passes(seed));
}

static uint64_t seconds_used(void)
{
    struct rusage usage;

    getrusage(RUSAGE_CHILDREN, &usage);
    return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
           (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000000;
}

static int run_for(uint64_t seconds, uint64_t first_seed)
{
    const char *lack = engine_lacks(getauxval(AT_HWCAP2));
    uint64_t seed = first_seed, start = seconds_used();

    if (lack) {
        fprintf(stderr, "The native engine needs %s.\n", lack);
        return 2;
    }
    prepare();
    while (seconds_used() - start < seconds)
        if (!passes(seed++))
            return 1;
    printf("No fault in %" PRIu64 " sequences, from the seeds %" PRIu64 " to %" PRIu64 "\n",
           (seed - first_seed) * SEQUENCES_OF_A_SEED, first_seed, seed - 1);
    return 0;
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_engine_does_what_the_processor_does)};

    if (argc == 3)
        return run_for(strtoull(argv[1], NULL, 10), strtoull(argv[2], NULL, 10));
    return skips_for_lack_of_engine() ? 0 : cmocka_run_group_tests(tests, NULL, NULL);
}
