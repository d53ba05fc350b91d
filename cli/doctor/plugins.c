// Checks Valgrind, and runs each plugin on work whose answers are known.
#include "grindkit_config.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/counters/simulation.h"
#include "cli/doctor/checkup.h"
#include "cli/doctor/known_answers.h"
#include "cli/doctor/known_work/known_work.h"
#include "cli/memory/tool_log.h"
#include "cli/process/default_options.h"
#include "cli/process/plugin_folder.h"
#include "cli/process/processor.h"
#include "cli/support/status.h"
#include "cli/support/whole_file.h"
#include "cli/support/words.h"

#define REINSTALL "Build and install Grindkit again."
#define UNTUNED "--tuned-code=no"

#ifndef HAVE_TUNED_CODE
#define HAVE_TUNED_CODE 0
#endif

typedef struct {
    const Tool *tool;
    TextList defaults; // Those of the user's default options that choose the code path.
    TextList log;
    const char *failure; // NULL after a pass.
} SelfTest;

static const char *repair(const char *installed)
{
    return plugin_folder_is_bundled() ? "Unpack the whole bundle again." : installed;
}

// The "3.19.0" that TEXT starts with, or NULL.
static const char *version_at(const char *text)
{
    size_t length = text ? strspn(text, "0123456789.") : 0;

    while (length && text[length - 1] == '.')
        length--;
    return length ? word_part(text, length) : NULL;
}

// Returns its version, or NULL.
static const char *check_valgrind(Checkup *checkup)
{
    const char *launcher = plugin_folder_launcher();

    if (plugin_folder_is_bundled() && setenv("VALGRIND_LIB", plugin_folder_unchecked(), true) != 0)
        fail_for_lack_of_memory();
    Capture run = checkup_run(
        checkup, NULL, (const char *[]){launcher, "--command-line-only=yes", "--version", NULL});
    TextList output = tool_log_lines(run.output);
    const char *version = version_at(tool_log_find(&output, "valgrind-"));

    ARRAY_FREE(output);
    if (version)
        checkup_add(checkup, "Valgrind", VERDICT_OK, word_format("%s, %s", version, launcher),
                    NULL);
    else
        checkup_add(checkup, "Valgrind", VERDICT_FAILED,
                    word_format("%s --version %s", launcher, capture_describe_failure(&run)),
                    repair("Install the package valgrind. " REINSTALL));
    return version;
}

static void adopt_default(SelfTest *test, const char *name)
{
    const char *const prefixes[] = {word_format("--%s:%s=", test->tool->name, name),
                                    word_format("--%s:%s=", test->tool->stock_name, name),
                                    word_format("--%s=", name)};
    const char *value = NULL;

    for (size_t i = 0; !value && i < COUNT_OF(prefixes); i++)
        value = default_option(prefixes[i]);
    if (value)
        ARRAY_PUSH(test->defaults, word_format("--%s=%s", name, value));
}

// Other default options could suppress an answer. EXTRA_OPTION may be NULL.
static void run_self_test(SelfTest *test, const Checkup *checkup, const char *extra_option)
{
    const char *result = word_format("%s/result", checkup->workspace);
    const char *log = word_format("%s/log", checkup->workspace);
    const char *suppressions = word_format("%s/known.supp", checkup->workspace);
    TextList line = {0};

    texts_push(&line, TEXTS("--command-line-only=yes", "--vgdb=no", "-v",
                            word_format("--log-file=%s", log)));
    ARRAY_PUSH(line, word_format("--%s-out-file=%s", test->tool->name, result));
    ARRAY_APPEND(line, test->defaults);
    if (!test->tool->writes_profile) {
        whole_file_write(suppressions, whole_file_put_text, KNOWN_SUPPRESSION);
        ARRAY_PUSH(line, word_format("--suppressions=%s", suppressions));
    }
    if (extra_option)
        ARRAY_PUSH(line, extra_option);
    ARRAY_PUSH(line, plugin_folder_program(KNOWN_WORK));
    ARRAY_PUSH(line, "work");
    ARRAY_PUSH(line, NULL);
    unlink(result);
    unlink(log);

    Capture run = checkup_run(checkup, test->tool, line.items);
    ARRAY_FREE(line);
    test->log = tool_log_lines(log);
    if (run.outcome.wait_status && test->log.count)
        run.errors = log;
    test->failure = run.outcome.wait_status
                        ? word_format("the run %s", capture_describe_failure(&run))
                        : known_answers_judge(test->tool, result);
}

static void report_self_test(Checkup *checkup, const SelfTest *test)
{
    const char *name = word_format("%s self-test", test->tool->name);
    SelfTest retry = *test;

    if (!test->failure) {
        checkup_add(checkup, name, VERDICT_OK, known_answers_success(test->tool), NULL);
        return;
    }
    if (strstr(test->failure, "ulimit -")) { // The tool has named the remedy.
        checkup_add(checkup, name, VERDICT_FAILED, test->failure, NULL);
        return;
    }
    run_self_test(&retry, checkup, UNTUNED);
    ARRAY_FREE(retry.log);
    checkup_add(checkup, name, VERDICT_FAILED, test->failure,
                retry.failure ? repair(REINSTALL)
                              : "It passes with " UNTUNED ": put that in ~/.valgrindrc.");
}

// Both versions are those that the plugin itself prints, in "cachesim-0.1.0, a cache...".
static void report_versions(Checkup *checkup, const SelfTest *test, const char *installed)
{
    const char *core = version_at(tool_log_find(&test->log, "Using Valgrind-"));
    const char *own = core ? version_at(strpbrk(test->log.items[0], TEXT_DIGITS)) : NULL;

    if (!own)
        return;

    const char *finding = word_format("%s, with the core of Valgrind %s", own, core);
    const char *other = own != version_at(PACKAGE_VERSION) ? "grindkit is " PACKAGE_VERSION
                        : installed && core != installed
                            ? word_format("Valgrind %s is installed", installed)
                            : NULL;
    checkup_add(checkup, test->tool->name, other ? VERDICT_WARNING : VERDICT_OK,
                other ? word_format("%s, but %s", finding, other) : finding,
                other ? repair(REINSTALL) : NULL);
}

static Check explain_portable_code(const SelfTest *test)
{
    const char *sanity = tool_log_find(&test->defaults, "--sanity-level=");
    const char *obstacle = tool_log_find(&test->log, "No tuned code, because ");
    const char *cause = "the plugin's check of this machine at start-up failed", *remedy = NULL;
    uint64_t level;

    if (!HAVE_TUNED_CODE) {
        cause = "Grindkit was configured with --disable-tuned-code";
    } else if (tool_log_find(&test->defaults, UNTUNED)) {
        cause = UNTUNED " is a default option";
        remedy = "Take it out of VALGRIND_OPTS and .valgrindrc.";
    } else if (tool_log_find(&test->log, "Note: the address space is limited")) {
        cause = "the address space is too limited for the direct shadow";
        remedy = "Lift the limit (ulimit -v unlimited), and do not set vm.overcommit_memory to 2.";
    } else if (obstacle) {
        cause = obstacle;
    } else if (sanity && text_read_number(&sanity, &level) && level >= 3) {
        cause = "a --sanity-level of 3 or more is a default option";
    }
    return (Check){NULL, VERDICT_WARNING, word_format("portable, and so slower, because %s", cause),
                   remedy};
}

static void report_code_path(Checkup *checkup, const SelfTest *test)
{
    const char *kind = tool_log_find(&test->log, "Tuned code is in use: ");
    Check check = {NULL, VERDICT_OK, kind, NULL};

    if (!processor.has_tuned_code)
        check.finding = "portable, the only kind on " ARCHITECTURE_NAME;
    else if (!kind)
        check = explain_portable_code(test);
    checkup_add(checkup, word_format("%s code", test->tool->name), check.verdict, check.finding,
                check.remedy);
}

static bool check_plugin(Checkup *checkup, const Tool *tool, const char *installed)
{
    SelfTest test = {tool, .failure = NULL};

    adopt_default(&test, "tuned-code");
    adopt_default(&test, "sanity-level");
    run_self_test(&test, checkup, NULL);
    report_versions(checkup, &test, installed);
    report_self_test(checkup, &test);
    if (!test.failure)
        report_code_path(checkup, &test);
    ARRAY_FREE(test.defaults);
    ARRAY_FREE(test.log);
    return !test.failure;
}

static bool check_folder(Checkup *checkup)
{
    const char *problem = plugin_folder_problem();
    const char *work = plugin_folder_program(KNOWN_WORK);

    if (problem)
        checkup_add(checkup, "Grindkit", VERDICT_FAILED, problem, NULL);
    else if (access(work, X_OK) != 0)
        checkup_add(checkup, "Grindkit", VERDICT_FAILED,
                    problem = word_format("cannot run %s: %s", work, strerror(errno)),
                    repair(REINSTALL));
    else
        checkup_add(checkup, "Grindkit", VERDICT_OK,
                    word_format(PACKAGE_VERSION ", %s", plugin_folder()), NULL);
    return !problem;
}

bool check_plugins(Checkup *checkup)
{
    const char *installed = check_valgrind(checkup);
    bool can_simulate = false;

    if (!check_folder(checkup))
        return false;
    for (const Tool *tool = tools; tool->name; tool++)
        if (check_plugin(checkup, tool, installed) && text_equals(tool->name, "cachesim"))
            can_simulate = true;
    return can_simulate;
}
