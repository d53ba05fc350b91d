#include "callcount/status.h"

#include "base/profile_syntax.h"
#include "base/text.h"
#include "callcount/code_map.h"
#include "callcount/events.h"
#include "callcount/report.h"
#include "callcount/threads.h"
#include "plugin/dumps.h"

// callgrind_control shows the innermost 100, and a recursion may be millions deep.
enum { MOST_FRAMES = 200 };

static void write_figure(Writer *writer, const char *key, uint64_t value)
{
    profile_write_field(writer, key, text_decimal(value).text);
}

static void write_sizes(Writer *writer)
{
    const Tree *tree = &tracker.tree;
    Map functions = {0}, sites = {0};
    uint64_t calls = 0;

    for (size_t i = 0; i < tree->links.count; i++) {
        Link *link = links_at(&tree->links, i);
        calls += link->calls;
        map_put(&functions, link->function_id, 0, link);
        if (link->site && link->site->next_address)
            map_put(&sites, link->site->next_address, 0, link);
    }
    write_figure(writer, "executed-calls: ", calls);
    write_figure(writer, "distinct-calls: ", sites.count);
    write_figure(writer, "distinct-functions: ", functions.count);
    write_figure(writer, "distinct-contexts: ", tree->nodes.count - tree->origins.count);
    map_free(&functions);
    map_free(&sites);
}

static void write_thread_list(Writer *writer)
{
    writer_text(writer, "threads:");
    for (ThreadId id = 1; id < VG_N_THREADS; id++) {
        if (threads_has_started(id)) {
            writer_char(writer, ' ');
            writer_number(writer, id);
        }
    }
    writer_char(writer, '\n');
}

static void start_frame_field(Writer *writer, const char *key, ThreadId id, size_t number)
{
    char text[64];

    VG_(sprintf)(text, "%s-%u-%lu:", key, id, number);
    writer_text(writer, text);
}

// From the outermost function inwards, with the calls and costs that lead from each to the next.
static void write_frames(Writer *writer, ThreadId id, const Stack *stack)
{
    const Frame *frame = stack->top;
    size_t written = 0;

    for (size_t count = 1; frame != stack->root && count < MOST_FRAMES; frame--)
        count += frame->link != NULL;
    for (; frame <= stack->top; frame++) {
        if (!frame->link)
            continue;
        if (written) {
            start_frame_field(writer, "calls", id, written - 1);
            write_figure(writer, " ", frame->link->calls);
            start_frame_field(writer, "events", id, written - 1);
            event_layout_write_columns(writer, report_events(), frame->link->costs);
            writer_char(writer, '\n');
        }
        start_frame_field(writer, "function", id, written++);
        profile_write_field(writer, " ", frame->node->function->name->text);
    }
}

static void write_thread(ThreadId id, const uint64_t *costs, void *writer)
{
    writer_text(writer, "events-");
    writer_number(writer, id);
    writer_char(writer, ':');
    event_layout_write_columns(writer, report_events(), costs);
    writer_char(writer, '\n');
    write_frames(writer, id, tracker.running);
}

void status_write(Writer *writer)
{
    tracker_settle(&tracker, scratch_read(SCRATCH_CLOCK));
    write_sizes(writer);
    event_layout_write_names(writer, report_events());
    write_figure(writer, "part: ", dumps_part_number());
    write_thread_list(writer);
    threads_visit(write_thread, writer);
}
