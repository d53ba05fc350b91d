#include "plugin/monitor.h"

#include "base/host.h"
#include "base/text.h"
#include "plugin/answer.h"
#include "plugin/dumps.h"
#include "plugin/identity.h"
#include "plugin/region.h"
#include "plugin/stretches.h"

#include <pub_tool_gdbserver.h>

// The core matches these words, and any start of one that fits no other.
#define COMMANDS "help dump instrumentation snapshot status zero"
enum { AMBIGUOUS = -2, UNKNOWN, HELP, DUMP, INSTRUMENTATION, SNAPSHOT, STATUS, ZERO };

static OutputPart *write_tool_status;

void monitor_init(OutputPart *write_status)
{
    write_tool_status = write_status;
}

static void print_help(void)
{
    VG_(gdb_printf)("\n%s monitor commands:\n"
                    "  dump [<reason>]\n"
                    "        write a numbered profile, and count from zero\n"
                    "  instrumentation [on|off]\n"
                    "        start or stop counting, or say which holds\n"
                    "  snapshot\n"
                    "        print the profile so far, and leave the counts as they are\n"
                    "  status\n"
                    "        print the state of the run\n"
                    "  zero\n"
                    "        forget the counts so far\n\n",
                    identity()->name);
}

static void print_instrumentation(void)
{
    VG_(gdb_printf)("instrumentation: %s\n", region_is_instrumenting() ? "on" : "off");
}

// The core answers a word that is neither.
static void switch_instrumentation(ThreadId thread, const char *word)
{
    if (!word) {
        print_instrumentation();
        return;
    }
    Int choice = VG_(keyword_id)("off on", word, kwd_report_all);
    if (choice >= 0)
        region_set_instrumenting(thread, choice);
}

static void print_status(void)
{
    print_instrumentation();
    if (!write_tool_status || !region_is_instrumenting())
        return;
    stretches_settle();
    write_tool_status(answer_begin());
    answer_finish();
}

bool monitor_serve(ThreadId thread, const char *command)
{
    char *words = text_join(command, NULL), *rest;
    const char *first = VG_(strtok_r)(words, " ", &rest);
    Int choice = first ? VG_(keyword_id)(COMMANDS, first, kwd_report_duplicated_matches) : UNKNOWN;

    switch (choice) {
    case HELP:
        print_help();
        break;
    case DUMP:
        dumps_write(command);
        break;
    case INSTRUMENTATION:
        switch_instrumentation(thread, VG_(strtok_r)(NULL, " ", &rest));
        break;
    case SNAPSHOT:
        dumps_write_snapshot(answer_begin());
        answer_finish();
        break;
    case STATUS:
        print_status();
        break;
    case ZERO:
        dumps_zero();
        break;
    default:
        break;
    }
    host_free(words);
    return choice != UNKNOWN;
}
