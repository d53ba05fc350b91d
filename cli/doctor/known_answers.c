#include "cli/doctor/known_answers.h"

#include <stdio.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/doctor/known_work/known_work.h"
#include "cli/memory/memory_json.h"
#include "cli/process/spawn.h"
#include "cli/process/workspace.h"
#include "cli/read/reader.h"
#include "cli/support/words.h"

typedef struct {
    const char *what;
    uint64_t found, expected;
} Answer;

static const char *first_wrong(const Answer *answers, size_t count)
{
    for (const Answer *answer = answers; answer < answers + count; answer++)
        if (answer->found != answer->expected)
            return word_format("%s: found %s, expected %s", answer->what,
                               text_grouped(answer->found).text,
                               text_grouped(answer->expected).text);
    return NULL;
}

typedef enum { SELF, INCLUSIVE, CALLS } Figure;

static uint64_t figure_of(const Profile *profile, const char *name, Figure figure,
                          const char *event)
{
    uint64_t sum = 0;

    ARRAY_FOR_EACH (function, profile->functions) {
        const Figures *figures = &(*function)->figures;
        const uint64_t *counts = figure == SELF ? figures->self : figures->inclusive;
        if (!text_equals((*function)->name->text, name))
            continue;
        sum +=
            figure == CALLS
                ? figures->calls
                : (uint64_t)profile_sum_events(counts, profile_events_named(profile, TEXTS(event)));
    }
    return sum;
}

static const char *judge_cachesim(const char *path)
{
    enum { READS = SWEEPS * SWEPT_LINES, PER_SWEEP = 4, PER_READ = 4 };

    // One more read follows the loops. The sweep has pushed its line out of D1, but not out of LL.
    Profile profile = profile_read(path, WITHOUT_LINES);
    const Answer answers[] = {
        {"instructions", figure_of(&profile, "known_sweep", SELF, "Ir"),
         SWEEP_FRAMING + PER_SWEEP * SWEEPS + PER_READ * READS},
        {"reads", figure_of(&profile, "known_sweep", SELF, "Dr"), READS + 1},
        {"D1 misses", figure_of(&profile, "known_sweep", SELF, "D1mr"), READS + 1},
        {"LL misses", figure_of(&profile, "known_sweep", SELF, "DLmr"), SWEPT_LINES},
        {"branches", figure_of(&profile, "known_sweep", SELF, "Bc"), READS + SWEEPS},
        {"writes", figure_of(&profile, "known_caller", SELF, "Dw"), LEAF_CALLS},
    };
    profile_free(&profile);
    return first_wrong(answers, COUNT_OF(answers));
}

static const char *judge_callcount(const char *path)
{
    enum { IN_LEAF = 2 * LEAF_CALLS, IN_CALLER = CALLER_FRAMING + CALLER_PER_CALL * LEAF_CALLS };

    Profile profile = profile_read(path, WITHOUT_LINES);
    const Answer answers[] = {
        {"calls of the leaf", figure_of(&profile, "known_leaf", CALLS, "Ir"), LEAF_CALLS},
        {"calls of its caller", figure_of(&profile, "known_caller", CALLS, "Ir"), 1},
        {"instructions of the leaf", figure_of(&profile, "known_leaf", SELF, "Ir"), IN_LEAF},
        {"inclusive instructions", figure_of(&profile, "known_caller", INCLUSIVE, "Ir"),
         IN_CALLER + IN_LEAF},
    };
    profile_free(&profile);
    return first_wrong(answers, COUNT_OF(answers));
}

// Adds up the occurrences or the bytes of the RECORDS of that KIND with known_faults at DEPTH.
static uint64_t sum_of(const Records *records, const char *kind, size_t depth)
{
    uint64_t sum = 0;

    ARRAY_FOR_EACH (record, *records) {
        CallStack stack = record_stack(record, TRACE_PLACE);
        if (record->kind == word(kind) && depth < stack.depth &&
            stack.frames[depth].function == word("known_faults"))
            sum += record->bytes ? record->bytes : record->count;
    }
    return sum;
}

static const char *judge_memcheck_lite(const char *path)
{
    MemoryRun run = memory_read_json(path, frame_name_for_display);
    uint64_t suppressed = 0;

    ARRAY_FOR_EACH (leak, run.leaks)
        suppressed += leak->remark && leak->bytes == SUPPRESSED_BYTES;

    const Answer answers[] = {
        {"writes behind a block", sum_of(&run.errors, "InvalidWrite", 0), 1},
        {"reads of a freed block", sum_of(&run.errors, "InvalidRead", 0), 1},
        {"errors in all", run.errors.count, 2},
        {"lost bytes", sum_of(&run.leaks, "definite", 1), LOST_BYTES},
        {"blocks that a suppression in Memcheck's names hides", suppressed, 1},
    };
    memory_run_free(&run);
    return run.why_unchecked ? word_format("the heap was not checked: %s", run.why_unchecked)
                             : first_wrong(answers, COUNT_OF(answers));
}

// In the order of the table of tools.
static const struct {
    const char *success;
    const char *(*judge)(const char *path);
} known_answers[] = {
    {"found an overflow, a use after free and a leak, and obeyed a suppression of Memcheck's",
     judge_memcheck_lite},
    {"counted instructions, accesses, misses and branches exactly", judge_cachesim},
    {"counted calls and their instructions exactly", judge_callcount},
};

const char *known_answers_success(const Tool *tool)
{
    return known_answers[tool - tools].success;
}

// The readers end the process on a bad file, and doctor has more to say. So a child tries first.
const char *known_answers_judge(const Tool *tool, const char *path)
{
    fflush(NULL);
    pid_t child = spawn_child();

    if (!child) {
        workspace_enter_child();
        close(STDERR_FILENO);
        known_answers[tool - tools].judge(path);
        _exit(0);
    }
    if (spawn_wait(child) != 0)
        return word_format("it wrote no whole %s", tool->writes_profile ? "profile" : "result");
    return known_answers[tool - tools].judge(path);
}
