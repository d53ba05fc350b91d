#include "plugin/dead_end.h"

#include "plugin/core_private.h"

static void (*close_reports)(const char *problem);

void dead_end_call_first(void (*close)(const char *problem))
{
    close_reports = close;
}

void dead_end_explain(Obstacle obstacle)
{
    VG_(umsg)(DEAD_END_PREFIX "%s.\n", obstacle.problem);
    VG_(umsg)(HINT_PREFIX "%s\n", obstacle.remedy);
}

int dead_end_status(void)
{
    return VG_(clo_error_exitcode) ? VG_(clo_error_exitcode) : 1;
}

void dead_end(Obstacle obstacle)
{
    static bool is_ending; // Closing the reports may meet the same limit again.

    if (!is_ending) {
        is_ending = true;
        dead_end_explain(obstacle);
        if (close_reports)
            close_reports(obstacle.problem);
    }
    VG_(exit)(dead_end_status());
}
