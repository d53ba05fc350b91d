#include "cli/gate/run/obstacles.h"

#include "grindkit_config.h"

#include <ctype.h>
#include <signal.h>
#include <string.h>

#include "base/milestones.h"
#include "base/text.h"

// A remedy here is a clause.
static Doubt giving_up(const char *name, Obstacle obstacle)
{
    return (Doubt){word_format("Valgrind gave up on %s: %s", name, obstacle.problem),
                   word_format("%c%.*s", tolower(*obstacle.remedy),
                               (int)strlen(obstacle.remedy) - 2, obstacle.remedy + 1)};
}

Doubt obstacle_in_valgrind(const ToolLog *log, const char *name, bool is_judged)
{
    bool died_of_instruction = log->met_unknown_instruction && !is_judged;

    ARRAY_FOR_EACH (event, log->events)
        died_of_instruction |= log->met_unknown_instruction && event->signal == SIGILL;
    if (log->dead_end.remedy)
        return giving_up(name, log->dead_end);
    if (log->instruction.problem)
        return giving_up(name, log->instruction);
    if (died_of_instruction)
        return giving_up(name, (Obstacle){"it does not know one of its instructions",
                                          BUNDLE_HAS_NEWER_CORE
                                              ? "Build without -march=native. " NEWER_CORE_REMEDY
                                              : "Build without -march=native."});
    if (log->failure)
        return giving_up(
            name, (Obstacle){log->failure,
                             "Run that program under the tool alone to see the whole message."});
    return (Doubt){0};
}

static bool has_milestone(const ToolLog *log, const char *text)
{
    ARRAY_FOR_EACH (milestone, log->milestones)
        if (text_equals(milestone->text, text))
            return true;
    return false;
}

static bool has_started(const ToolLog *log)
{
    return has_milestone(log, MILESTONE_MAIN) || has_milestone(log, MILESTONE_EXEC) ||
           (has_milestone(log, MILESTONE_ENTRY) && !has_milestone(log, MILESTONE_MAIN_IS_DUE));
}

// The first line on standard error that holds PART, or NULL.
static const char *said_with(const ToolLog *log, const char *part)
{
    ARRAY_FOR_EACH (milestone, log->milestones) {
        const char *line = text_after(milestone->text, MILESTONE_SAID);
        if (line && strstr(line, part))
            return line;
    }
    return NULL;
}

static const char *ending_of(const ToolLog *log)
{
    ARRAY_FOR_EACH (event, log->events)
        if (event->signal)
            return word_format("died of signal %d (%s)", event->signal, strsignal(event->signal));
    ARRAY_FOR_EACH (milestone, log->milestones)
        if (text_after(milestone->text, MILESTONE_EXIT))
            return word_format("exited with status %s",
                               text_after(milestone->text, MILESTONE_EXIT));
    return "was killed";
}

Doubt obstacle_before_main(const ToolLog *log, const char *name)
{
    if (has_started(log))
        return (Doubt){0};

    const char *start = word_format("%s never reached main: it", name), *said = said_with(log, "");
    const char *library = said_with(log, "error while loading shared libraries");
    if (library)
        return (Doubt){word_format("%s could not be loaded (\"%s\")", start, library),
                       "build or install that library, or put its folder in LD_LIBRARY_PATH"};
    bool is_entered = has_milestone(log, MILESTONE_ENTRY);
    return (Doubt){
        word_format("%s %s %s%s", start, ending_of(log),
                    is_entered ? "in a constructor"
                               : "while it and its libraries were being loaded",
                    said ? word_format(" (\"%s\")", said) : ""),
        "run it alone to see why; if it is meant to end there, leave it out with --exclude"};
}
