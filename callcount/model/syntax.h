// Names and positions as the Callgrind format spells them (docs/formats.md).
#pragma once

#include "base/writer.h"
#include "callcount/model/program.h"

typedef struct {
    bool has_addresses, compresses_names, compresses_positions;
} Spelling;

// What one profile has said so far. Set the first two members and zero the rest.
typedef struct {
    Writer *writer;
    Spelling spelling;
    Map named;
    Position last_position;
} Syntax;

typedef enum { NAME_OF_OBJECT, NAME_OF_FILE, NAME_OF_FUNCTION } NameKind;

void syntax_free(Syntax *syntax);

// Both write a whole line. NAMESAKE_NUMBER counts from 1 among the functions of one name.
void syntax_write_name(Syntax *syntax, const char *key, NameKind kind, const Name *name);
void syntax_write_function(Syntax *syntax, const char *key, const Function *function,
                           uint32_t namesake_number);

// The start of a line of counts. The first one of a function is never relative.
void syntax_write_position(Syntax *syntax, Position position);
void syntax_start_function(Syntax *syntax);

// The whole "calls=" line.
void syntax_write_calls(Syntax *syntax, uint64_t calls, Position target);
