// Each item is a letter that says what it is, its text, and a zero byte.
#include "cli/gate/run/plan.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/support/files.h"
#include "cli/support/status.h"
#include "cli/support/words.h"

static void write_item(FILE *out, char letter, const char *text)
{
    fprintf(out, "%c%s%c", letter, text, '\0');
}

static void write_list(FILE *out, char letter, const TextList *list)
{
    ARRAY_FOR_EACH (text, *list)
        write_item(out, letter, *text);
}

void plan_write(const Plan *plan, const char *folder)
{
    FILE *out = fopen(word_format("%s/plan", folder), "wxe");

    if (!out)
        fail("cannot write in %s: %s", folder, strerror(errno));
    write_item(out, 'l', plan->plugin_folder);
    write_item(out, 't', plan->tool);
    write_item(out, 'd', plan->top_folder);
    write_item(out, 'w', plan->counts_work ? "y" : "");
    write_item(out, 'c', plan->simulates_caches ? "y" : "");
    write_item(out, 's', plan->judges_direct_starts_only ? "y" : "");
    write_list(out, 'o', &plan->tool_options);
    write_list(out, 'p', &plan->programs);
    write_list(out, 'x', &plan->excluded);
    if (ferror(out) | fclose(out))
        fail("cannot write in %s: %s", folder, strerror(errno));
}

static void read_item(Plan *plan, char letter, const char *text)
{
    switch (letter) {
    case 'l':
        plan->plugin_folder = text;
        break;
    case 't':
        plan->tool = text;
        break;
    case 'd':
        plan->top_folder = text;
        break;
    case 'w':
        plan->counts_work = *text;
        break;
    case 'c':
        plan->simulates_caches = *text;
        break;
    case 's':
        plan->judges_direct_starts_only = *text;
        break;
    case 'o':
        ARRAY_PUSH(plan->tool_options, text);
        break;
    case 'p':
        ARRAY_PUSH(plan->programs, text);
        break;
    default:
        ARRAY_PUSH(plan->excluded, text);
    }
}

Plan plan_read(const char *folder)
{
    size_t size;
    char *items = files_read(word_format("%s/plan", folder), &size);
    Plan plan = {0};

    if (!items)
        fail("the gate cannot follow this process, as happens when it changes user: %s: %s", folder,
             strerror(errno));
    for (const char *item = items; item < items + size; item += strlen(item) + 1)
        read_item(&plan, *item, word(item + 1));
    host_free(items);
    return plan;
}
