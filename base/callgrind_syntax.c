#include "base/callgrind_syntax.h"

#include "base/profile_syntax.h"
#include "base/text.h"

typedef enum { NAME_OF_OBJECT, NAME_OF_FILE, NAME_OF_FUNCTION } NameKind;

void callgrind_write_opening(Writer *writer, const char *release)
{
    profile_write_field(writer, "# callgrind format\nversion: 1\ncreator: grindkit ", release);
}

// Returns whether the name itself has to follow.
static bool write_reference(CallgrindWriter *out, const char *key, NameKind kind, uint32_t id)
{
    writer_text(out->writer, key);
    if (!out->spelling.compresses_names)
        return true;
    writer_char(out->writer, '(');
    writer_number(out->writer, id);
    writer_char(out->writer, ')');
    if (map_get(&out->named, kind, id))
        return false;
    map_put(&out->named, kind, id, out);
    writer_char(out->writer, ' ');
    return true;
}

static void write_name(CallgrindWriter *out, const char *key, NameKind kind, const Name *name)
{
    if (write_reference(out, key, kind, name->id))
        profile_write_text(out->writer, name->text);
    writer_char(out->writer, '\n');
}

static void write_function_name(CallgrindWriter *out, const char *key, CallgrindFunction function)
{
    if (write_reference(out, key, NAME_OF_FUNCTION, function.id)) {
        profile_write_text(out->writer, function.name->text);
        if (function.namesake_number > 1) {
            writer_char(out->writer, '\'');
            writer_number(out->writer, function.namesake_number);
        }
    }
    writer_char(out->writer, '\n');
}

// For the lines that may be the first to name FUNCTION.
static void introduce_function(CallgrindWriter *out, const char *key, CallgrindFunction function)
{
    if (function.number_in_file > 1 && !map_get(&out->named, NAME_OF_FUNCTION, function.id))
        profile_write_field(out->writer, PROFILE_NAMESAKE_PREFIX,
                            text_decimal(function.number_in_file).text);
    write_function_name(out, key, function);
}

static void write_in_full(const CallgrindWriter *out, CodePosition position)
{
    if (out->spelling.has_addresses) {
        writer_text(out->writer, text_hexadecimal(position.address).text);
        if (out->spelling.omits_lines)
            return;
        writer_char(out->writer, ' ');
    }
    writer_number(out->writer, position.line);
}

static void write_difference(Writer *writer, uint64_t value, uint64_t last)
{
    if (value == last) {
        writer_char(writer, '*');
        return;
    }
    writer_char(writer, value > last ? '+' : '-');
    writer_number(writer, value > last ? value - last : last - value);
}

// The first position of a function is never relative.
static void write_position(CallgrindWriter *out, CodePosition position)
{
    CodePosition last = out->last_position;

    out->last_position = position;
    if (!out->spelling.compresses_positions || !last.file) {
        write_in_full(out, position);
        return;
    }
    if (out->spelling.has_addresses) {
        write_difference(out->writer, position.address, last.address);
        if (out->spelling.omits_lines)
            return;
        writer_char(out->writer, ' ');
    }
    write_difference(out->writer, position.line, last.line);
}

void callgrind_start_function(CallgrindWriter *out, CallgrindFunction function)
{
    out->function = function;
    out->file = function.start.file;
    out->last_position.file = NULL;
    out->inlined.writer = out->writer;
    out->inlined.current = NULL;
    writer_char(out->writer, '\n');
    write_name(out, "ob=", NAME_OF_OBJECT, function.object);
    write_name(out, "fl=", NAME_OF_FILE, out->file);
    introduce_function(out, "fn=", function);
}

static void move_to(CallgrindWriter *out, CodePosition position)
{
    if (position.file != out->file)
        write_name(out, "fi=", NAME_OF_FILE, position.file);
    out->file = position.file;
    inline_switch(&out->inlined, INLINE_SWITCH_PREFIX, position.call);
}

static void write_cost_line(CallgrindWriter *out, CodePosition position, const uint64_t *costs)
{
    write_position(out, position);
    event_layout_write_columns(out->writer, out->layout, costs);
    writer_char(out->writer, '\n');
}

void callgrind_write_costs(CallgrindWriter *out, CodePosition position, const uint64_t *costs)
{
    move_to(out, position);
    event_layout_write_extras(out->writer, out->layout, costs);
    write_cost_line(out, position, costs);
}

void callgrind_write_calls(CallgrindWriter *out, CodePosition position, CallgrindFunction callee,
                           uint64_t calls, const uint64_t *costs)
{
    move_to(out, position);

    // Some readers take the lines of a call as one record, so nothing comes between them.
    event_layout_write_extras(out->writer, out->layout, costs);
    if (callee.object != out->function.object)
        write_name(out, "cob=", NAME_OF_OBJECT, callee.object);

    // callgrind_annotate shortens the paths of fl= but not of cfi=, and so would see two functions.
    if (callee.start.file != position.file || position.file != out->function.start.file)
        write_name(out, "cfi=", NAME_OF_FILE, callee.start.file);
    introduce_function(out, "cfn=", callee);
    writer_text(out->writer, "calls=");
    writer_number(out->writer, calls);
    writer_char(out->writer, ' ');
    write_in_full(out, callee.start);
    writer_char(out->writer, '\n');
    write_cost_line(out, position, costs);
}

static void write_number(Writer *writer, const char *before, uint64_t number)
{
    writer_text(writer, before);
    writer_number(writer, number);
}

void callgrind_write_path(CallgrindWriter *out, CallgrindFunction function, CallgrindPath path)
{
    uint64_t call = inline_declare(&out->inlined, path.call);

    event_layout_write_extras(out->writer, out->layout, path.self);
    write_number(out->writer, PROFILE_PATH_PREFIX, path.id);
    write_number(out->writer, " ", path.parent_id);
    write_number(out->writer, " ", path.calls);
    event_layout_write_columns(out->writer, out->layout, path.self);
    if (!path.parent_id && path.thread)
        write_number(out->writer, " thread=", path.thread);
    if (path.is_folded)
        writer_text(out->writer, " folded=1");
    if (path.is_inlined)
        writer_text(out->writer, " inlined=1");
    if (call)
        write_number(out->writer, " in=", call);
    write_function_name(out, " fn=", function);
}

void callgrind_write_path_part(CallgrindWriter *out, const InlinedCall *call, const uint64_t *costs)
{
    uint64_t number = inline_declare(&out->inlined, call);

    event_layout_write_extras(out->writer, out->layout, costs);
    write_number(out->writer, INLINE_PATH_PREFIX, number);
    event_layout_write_columns(out->writer, out->layout, costs);
    writer_char(out->writer, '\n');
}

void callgrind_write_inclusive(CallgrindWriter *out, CallgrindFunction function,
                               const uint64_t *costs)
{
    event_layout_write_extras(out->writer, out->layout, costs);
    writer_text(out->writer, "#inclusive");
    event_layout_write_columns(out->writer, out->layout, costs);
    write_function_name(out, " fn=", function);
}

void callgrind_finish(CallgrindWriter *out, const uint64_t *totals)
{
    event_layout_write_line(out->writer, out->layout, "totals:", totals);
    map_free(&out->named);
    inline_writer_free(&out->inlined);
}
