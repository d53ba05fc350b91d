// Which threads the samples are of.
#include <stdlib.h>

#include "cli/profile/threads.h"
#include "cli/profile/times.h"
#include "cli/report/parts.h"

enum { MOST_THREADS = 20 };

typedef struct {
    uint64_t thread, cost;
} ThreadCost;

static int compare_costs(const void *first, const void *second)
{
    const ThreadCost *a = first, *b = second;

    return a->cost != b->cost ? compare_u64(b->cost, a->cost) : compare_u64(a->thread, b->thread);
}

static void write_rows(FILE *out, const Profile *profile, const ThreadCost *costs, size_t count)
{
    markup_write(out,
                 "<div class=\"scroll owners\"><table><thead><tr><th scope=\"col\">thread</th>"
                 "<th scope=\"col\">{}</th></tr></thead><tbody>\n",
                 profile->events.items[0]->text);
    for (const ThreadCost *each = costs; each < costs + count; each++) {
        NumberText share = text_percentage(each->cost, profile->totals.self[0], 1);
        markup_write(out,
                     "<tr><th scope=\"row\">{}</th>"
                     "<td style=\"--share:{}\">{}<small>{}</small></td></tr>\n",
                     threads_label(profile, each->thread), share.text,
                     cost_text(profile, 0, each->cost).text, share.text);
    }
    fputs("</tbody></table></div>\n", out);
}

void threads_section_write(Page *page, const Profile *profile)
{
    ARRAY(ThreadCost) costs = {0};
    Map numbers = {0}; // In that, from 1.

    if (profile->thread_names.count < 2)
        return;
    ARRAY_FOR_EACH (path, profile->paths) {
        if (!map_get(&numbers, path->thread, 0)) {
            ARRAY_PUSH(costs, (ThreadCost){path->thread, 0});
            map_put(&numbers, path->thread, 0, (void *)costs.count);
        }
        if (costs.count)
            costs.items[(uintptr_t)map_get(&numbers, path->thread, 0) - 1].cost +=
                path->figures.self[0];
    }
    ARRAY_SORT(costs, compare_costs);
    page_begin_section(page, "threads", "Threads");
    write_rows(page->out, profile, costs.items, min_u64(costs.count, MOST_THREADS));
    if (costs.count > MOST_THREADS)
        markup_write(page->out, "<p class=\"remark\">The table leaves out {}.</p>\n",
                     word_counted(costs.count - MOST_THREADS, "smaller thread"));
    map_free(&numbers);
    ARRAY_FREE(costs);
}
