#include "cli/doctor/known_answers.h"

#include <jansson.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/doctor/known_work/known_work.h"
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

// The reader ends the process on a bad file, and doctor has more to say.
static bool is_readable_profile(const char *path)
{
    int status;

    fflush(NULL);
    pid_t child = fork();
    if (!child) {
        workspace_enter_child();
        close(STDERR_FILENO);
        profile_read(path, WITHOUT_LINES);
        _exit(0);
    }
    return child > 0 && waitpid(child, &status, 0) == child && !status;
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
        for (size_t i = 0; counts && i < profile->events.count; i++)
            if (text_equals(profile->events.items[i]->text, event))
                sum += figure == CALLS ? figures->calls : counts[i];
    }
    return sum;
}

static const char *judge_cachesim(const char *path)
{
    enum { READS = SWEEPS * SWEPT_LINES, PER_SWEEP = 4, PER_READ = 4 };

    if (!is_readable_profile(path))
        return word("it wrote no whole profile");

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

    if (!is_readable_profile(path))
        return word("it wrote no whole profile");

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

static bool has_text(const json_t *object, const char *key, const char *text)
{
    const char *value = json_string_value(json_object_get(object, key));

    return value && text_equals(value, text);
}

// Adds up KEY over the ITEMS of that kind whose stack has known_faults at DEPTH.
static uint64_t sum_of(const json_t *items, const char *kind, size_t depth, const char *key)
{
    const json_t *item;
    uint64_t sum = 0;
    size_t index;

    json_array_foreach (items, index, item) {
        const json_t *frame = json_array_get(json_object_get(item, "stack"), depth);
        if (has_text(item, "kind", kind) && has_text(frame, "function", "known_faults"))
            sum += (uint64_t)json_integer_value(json_object_get(item, key));
    }
    return sum;
}

static const char *judge_memcheck_lite(const char *path)
{
    json_t *result = json_load_file(path, 0, NULL);
    const json_t *errors = json_object_get(result, "errors");
    const char *excuse = word(json_string_value(json_object_get(result, "not_checked")));
    const Answer answers[] = {
        {"writes behind a block", sum_of(errors, "InvalidWrite", 0, "count"), 1},
        {"reads of a freed block", sum_of(errors, "InvalidRead", 0, "count"), 1},
        {"errors in all", json_array_size(errors), 2},
        {"lost bytes", sum_of(json_object_get(result, "leaks"), "definite", 1, "bytes"),
         LOST_BYTES},
    };

    if (!result)
        return word("it wrote no whole result");
    json_decref(result);
    return excuse ? word_format("the heap was not checked: %s", excuse)
                  : first_wrong(answers, COUNT_OF(answers));
}

const KnownAnswers *known_answers_of(const Tool *tool)
{
    static const KnownAnswers all[] = {
        {"memcheck-lite", "found an overflow, a use after free and a leak, and nothing else",
         judge_memcheck_lite},
        {"cachesim", "counted instructions, accesses, misses and branches exactly", judge_cachesim},
        {"callcount", "counted calls and their instructions exactly", judge_callcount},
    };

    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (text_equals(all[i].tool, tool->name))
            return &all[i];
    return NULL;
}
