#include "callcount/model/syntax.h"

#include "base/profile_syntax.h"
#include "base/text.h"

void syntax_free(Syntax *syntax)
{
    map_free(&syntax->named);
}

// Returns whether the name itself has to follow.
static bool write_reference(Syntax *syntax, const char *key, NameKind kind, uint32_t id)
{
    writer_text(syntax->writer, key);
    if (!syntax->spelling.compresses_names)
        return true;
    writer_char(syntax->writer, '(');
    writer_number(syntax->writer, id);
    writer_char(syntax->writer, ')');
    if (map_get(&syntax->named, kind, id))
        return false;
    map_put(&syntax->named, kind, id, syntax);
    writer_char(syntax->writer, ' ');
    return true;
}

void syntax_write_name(Syntax *syntax, const char *key, NameKind kind, const Name *name)
{
    if (write_reference(syntax, key, kind, name->id))
        profile_write_text(syntax->writer, name->text);
    writer_char(syntax->writer, '\n');
}

void syntax_write_function(Syntax *syntax, const char *key, const Function *function,
                           uint32_t namesake_number)
{
    if (write_reference(syntax, key, NAME_OF_FUNCTION, function->id)) {
        profile_write_text(syntax->writer, function->name->text);
        if (namesake_number > 1) {
            writer_char(syntax->writer, '\'');
            writer_number(syntax->writer, namesake_number);
        }
    }
    writer_char(syntax->writer, '\n');
}

static void write_in_full(const Syntax *syntax, Position position)
{
    if (syntax->spelling.has_addresses) {
        writer_text(syntax->writer, text_hexadecimal(position.address).text);
        writer_char(syntax->writer, ' ');
    }
    writer_number(syntax->writer, position.line);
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

void syntax_write_position(Syntax *syntax, Position position)
{
    Position last = syntax->last_position;

    syntax->last_position = position;
    if (!syntax->spelling.compresses_positions || !last.file) {
        write_in_full(syntax, position);
        return;
    }
    if (syntax->spelling.has_addresses) {
        write_difference(syntax->writer, position.address, last.address);
        writer_char(syntax->writer, ' ');
    }
    write_difference(syntax->writer, position.line, last.line);
}

void syntax_start_function(Syntax *syntax)
{
    writer_char(syntax->writer, '\n');
    syntax->last_position.file = NULL;
}

void syntax_write_calls(Syntax *syntax, uint64_t calls, Position target)
{
    writer_text(syntax->writer, "calls=");
    writer_number(syntax->writer, calls);
    writer_char(syntax->writer, ' ');
    write_in_full(syntax, target);
    writer_char(syntax->writer, '\n');
}
