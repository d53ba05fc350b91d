#include "callcount/report.h"

#include "grindkit_config.h"

#include "base/profile_syntax.h"
#include "base/text.h"
#include "callcount/code_map.h"
#include "callcount/events.h"
#include "callcount/model/profile.h"
#include "plugin/profiler.h"

void report_write_header(Writer *writer)
{
    writer_text(writer, "# callgrind format\nversion: 1\ncreator: grindkit " PACKAGE_VERSION "\n");
    profile_write_format(writer, "callcount");
    profile_write_field(writer, "pid: ", text_decimal((uint64_t)VG_(getpid)()).text);
    profiler_write_command(writer);
    writer_text(writer, "positions: line\nevents: Ir\n");
}

void report_write_body(Writer *writer)
{
    tracker_settle(&tracker, scratch_read(SCRATCH_CLOCK));
    profile_write_body(writer, &program, &tracker.tree);
}

// The first three headings are Callgrind's, which scripts search for.
void report_print_summary(void)
{
    uint64_t instructions = 0, calls = 0;
    size_t cursor = 0;

    for (const Link *link; (link = tree_next_link(&tracker.tree, &cursor));) {
        calls += link->calls;
        if (link->caller == tracker.tree.origin)
            instructions += link->cost;
    }
    int width = (int)text_length(text_grouped(instructions).text);
    VG_(umsg)("Events    : Ir\n");
    VG_(umsg)("Collected : %s\n", text_decimal(instructions).text);
    VG_(umsg)("\n");
    VG_(umsg)("I   refs:      %s\n", text_grouped(instructions).text);
    VG_(umsg)("Calls:         %*s\n", width, text_grouped(calls).text);
}
