#include "base/event_layout.h"

void event_layout_add_column(EventLayout *layout, const char *name, size_t index)
{
    for (size_t i = layout->count++; i > layout->column_count; i--)
        layout->events[i] = layout->events[i - 1];
    layout->events[layout->column_count++] = (LaidEvent){name, index};
}

void event_layout_add_extra(EventLayout *layout, const char *name, size_t index)
{
    layout->events[layout->count++] = (LaidEvent){name, index};
}

static void write_names(Writer *writer, const EventLayout *layout, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        writer_char(writer, ' ');
        writer_text(writer, layout->events[i].name);
    }
    writer_char(writer, '\n');
}

// Cachegrind's readers allow no comment before "events:".
void event_layout_write_names(Writer *writer, const EventLayout *layout)
{
    writer_text(writer, "events:");
    write_names(writer, layout, 0, layout->column_count);
    if (layout->count == layout->column_count)
        return;
    writer_text(writer, EXTRA_EVENTS_PREFIX);
    writer_number(writer, EXTRA_EVENTS_VERSION);
    write_names(writer, layout, layout->column_count, layout->count);
}

void event_layout_write_extras(Writer *writer, const EventLayout *layout, const uint64_t *counts)
{
    uint64_t any = 0;

    for (size_t i = layout->column_count; i < layout->count; i++)
        any |= counts[layout->events[i].index];
    if (!any)
        return;
    writer_text(writer, EXTRA_COUNTS_PREFIX);
    for (size_t i = layout->column_count; i < layout->count; i++) {
        writer_number(writer, counts[layout->events[i].index]);
        writer_char(writer, i + 1 < layout->count ? ' ' : '\n');
    }
}

void event_layout_write_columns(Writer *writer, const EventLayout *layout, const uint64_t *counts)
{
    for (size_t i = 0; i < layout->column_count; i++) {
        writer_char(writer, ' ');
        writer_number(writer, counts[layout->events[i].index]);
    }
}

void event_layout_write_line(Writer *writer, const EventLayout *layout, const char *start,
                             const uint64_t *counts)
{
    event_layout_write_extras(writer, layout, counts);
    writer_text(writer, start);
    event_layout_write_columns(writer, layout, counts);
    writer_char(writer, '\n');
}
