#include "cli/gate/exits.h"

#include <stdlib.h>

#include "base/text.h"

enum { STATUS_COUNT = 256 };

uint32_t exits_mark(const char *command)
{
    return (uint32_t)(finding_fingerprint(&(Finding){.kind = command, .program = ""}) >> 32);
}

void exits_add(Exits *exits, Exit exit)
{
    Exit *known = words_obtain(&exits->by_mark_and_status, exit.mark, exit.status, sizeof exit);

    if (known->count)
        known->count += exit.count;
    else
        *known = exit;
}

uint64_t exits_count(const Exits *exits, uint32_t mark, unsigned status)
{
    const Exit *known = map_get(&exits->by_mark_and_status, mark, status);

    return known ? known->count : 0;
}

static bool has_run(const Exits *exits, uint32_t mark)
{
    for (unsigned status = 0; status < STATUS_COUNT; status++)
        if (exits_count(exits, mark, status))
            return true;
    return false;
}

static int compare_exits(const void *one, const void *other)
{
    const Exit *a = one, *b = other;

    return a->status != b->status ? compare_u64(a->status, b->status)
                                  : compare_u64(a->mark, b->mark);
}

// Arguments such as a temporary file's name differ in each run. So a recorded exit whose command
// line did not occur accounts for any other with its status. One whose test was mended does not.
ExitList exits_unexpected(const Exits *recorded, const Exits *now)
{
    uint64_t spare[STATUS_COUNT] = {0};
    ExitList unexpected = {0};

    MAP_FOR_EACH (entry, recorded->by_mark_and_status) {
        const Exit *exit = entry->value;
        spare[exit->status] += has_run(now, exit->mark) ? 0 : exit->count;
    }
    MAP_FOR_EACH (entry, now->by_mark_and_status) {
        Exit exit = *(const Exit *)entry->value;
        exit.count -= min_u64(exit.count, exits_count(recorded, exit.mark, exit.status));
        uint64_t taken = min_u64(exit.count, spare[exit.status]);
        spare[exit.status] -= taken;
        exit.count -= taken;
        if (exit.status && exit.count)
            ARRAY_PUSH(unexpected, exit);
    }
    ARRAY_SORT(unexpected, compare_exits);
    return unexpected;
}

void exits_write(json_t *program, const Exits *exits, Detail detail)
{
    if (exits->is_unknown)
        return;
    json_t *by_status = json_object();
    MAP_FOR_EACH (entry, exits->by_mark_and_status) {
        const Exit *exit = entry->value;
        NumberText status = text_decimal(exit->status);
        if (!exit->status && detail == FOR_BASELINE)
            continue;
        if (!json_object_get(by_status, status.text))
            json_object_set_new(by_status, status.text, json_object());
        put_number(json_object_get(by_status, status.text), mark_to_text(exit->mark), exit->count);
    }
    json_object_set_new(program, "exits", by_status);
}

static void read_status(Exits *exits, Field by_mark)
{
    const char *digits = by_mark.key;
    uint64_t status;

    if (!text_read_number(&digits, &status) || *digits || status >= STATUS_COUNT)
        field_fail(by_mark, "is not an exit status from 0 to 255");
    FIELD_FOR_EACH_MEMBER (count, by_mark)
        exits_add(exits, (Exit){mark_from_text(count, count.key), (unsigned)status,
                                .count = field_number(count)});
}

void exits_read(Exits *exits, const Field *program)
{
    Field by_status = field_at(program, "exits");

    exits->is_unknown |= !by_status.json;
    FIELD_FOR_EACH_MEMBER (by_mark, by_status)
        read_status(exits, by_mark);
}
