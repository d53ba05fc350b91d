#include "cli/live/watch.h"

#include <math.h>
#include <poll.h>

#include "cli/live/screen.h"
#include "cli/process/process_status.h"
#include "cli/support/draft.h"
#include "cli/support/status.h"

// The program stands still while it writes a snapshot, so a slow one is asked for less often.
enum { PAUSE_PER_LOOK = 3 };

static bool may_go_on(TargetState state)
{
    return state == TARGET_READY || state == TARGET_STOPPED;
}

// Sets *DUE to the time of the next look.
static TargetState look(Watch *watch, double *due)
{
    double start = process_clock();
    TargetState state = activity_update(&watch->activity, &watch->target);
    double end = process_clock();

    *due =
        fmin(fmax(start + watch->interval, end + PAUSE_PER_LOOK * (end - start)), watch->deadline);
    return state;
}

static double first_due(const Watch *watch)
{
    return fmin(process_clock() + watch->interval, watch->deadline);
}

static bool has_time_left(const Watch *watch)
{
    return watch->activity.time < watch->deadline;
}

// The kernel's buffers need emptying meanwhile.
static int await_key(Watch *watch, double due)
{
    const double seconds_between_collections = 0.05;
    Sampler *sampler = watch->activity.sampler;

    while (sampler && due - process_clock() > seconds_between_collections) {
        int key = screen_await_key(seconds_between_collections);
        sampler_collect(sampler);
        if (key != SCREEN_TIMEOUT)
            return key;
    }
    return screen_await_key(due - process_clock());
}

static void draw(const Watch *watch, TargetState state)
{
    enum { FOOTER_LINES = 1 };
    int room = screen_size().rows - (int)ranking_header_lines(&watch->activity) - FOOTER_LINES;
    Ranking ranking = watch->ranking;
    Draft draft;

    draft_open(&draft);
    FILE *out = draft.out;
    ranking.style = style_of(watch->style);
    if (!watch->style->width) // COLUMNS does not follow a resize.
        ranking.style.width = (size_t)screen_size().columns;
    ranking.most_rows = min_u64(ranking.most_rows, room > 1 ? (size_t)room : 1);
    ranking_write(out, &ranking, &watch->target, &watch->activity);
    if (state == TARGET_STOPPED)
        fputs("The program is stopped.  ", out);
    colour_begin(out, &ranking.style, COLOUR_FAINT);
    fprintf(out, "q quit   s next column   t order by %s",
            !ranking.is_by_total                        ? "total"
            : profile_is_heap(&watch->activity.profile) ? "growth"
                                                        : "now");
    colour_end(out, &ranking.style, COLOUR_FAINT);
    char *text = draft_close(&draft);
    screen_show(text);
    host_free(text);
}

TargetState watch_on_screen(Watch *watch)
{
    Ranking *ranking = &watch->ranking;
    TargetState state = TARGET_READY;
    double due = first_due(watch);

    screen_open();
    for (int key = 0; may_go_on(state) && has_time_left(watch) && key != 'q' && key != 'Q';) {
        draw(watch, state);
        key = await_key(watch, due);
        if (key == SCREEN_TIMEOUT)
            state = look(watch, &due);
        else if (key == 's')
            ranking->key = (ranking->key + 1) % ranking->columns.count;
        else if (key == 't')
            ranking->is_by_total = !ranking->is_by_total;
    }
    screen_close();
    return state;
}

static void print_table(const Watch *watch)
{
    ranking_write(stdout, &watch->ranking, &watch->target, &watch->activity);
    putchar('\n');
    status_after_output(STATUS_SUCCESS);
}

// The first look found nothing yet, and the last has the samples up to the end.
static TargetState sample_in_turn(Watch *watch)
{
    TargetState state = TARGET_READY;
    WaitEnding ending = WAITED_IN_FULL;

    for (double due = first_due(watch);
         state == TARGET_READY && ending != WAITED_FOR_SIGNAL && has_time_left(watch);) {
        ending = running_await(watch->target.pid, due - process_clock(), sampler_collect,
                               watch->activity.sampler);
        state = look(watch, &due);
        print_table(watch);
    }
    return state;
}

TargetState watch_in_turn(Watch *watch)
{
    TargetState state = TARGET_READY;

    if (watch->activity.sampler)
        return sample_in_turn(watch);
    for (double due = first_due(watch); may_go_on(state);) {
        if (state == TARGET_READY)
            print_table(watch);
        poll(NULL, 0, (int)(1000 * fmax(0, due - process_clock())));
        state = look(watch, &due);
    }
    return state;
}
