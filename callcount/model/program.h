// The functions, source lines and call sites of the program. None of them is ever forgotten, and
// a library that is loaded again gets the same ones.
#pragma once

#include "base/array.h"
#include "base/names.h"

typedef struct {
    const Name *file;
    uint32_t line;
} Position;

typedef struct {
    const Name *object;
    uint64_t offset; // Within the object.
    const Name *name;
    Position position;
    bool is_in_library; // Such a function is the last to keep a name that several have.
    uint32_t id;        // From 1.
    struct Line *lines;
} Function;

typedef struct Line {
    Position position;
    uint64_t instructions;
    struct Line *next;
} Line;

// An instruction that can leave its function.
typedef struct {
    struct Link *recent_link; // A guess at the next one; may be NULL.
    uint64_t next_address;    // Where a call from here returns to.
    Position position;        // The file is NULL if the site stands for no instruction.
} Site;

typedef enum {
    CODE_FUNCTION,

    // Part of whichever function jumps to it, as foo.cold is.
    CODE_FRAGMENT,

    // Only passes control on, as a PLT entry does.
    CODE_STUB,

    // Nothing tells where it starts or ends: a function if called, a fragment if jumped to.
    CODE_UNKNOWN,
} CodeKind;

// A range of addresses that is mapped now.
typedef struct {
    uint64_t start, end;
    CodeKind kind;
    const Function *function;
} Code;

// A zeroed program is empty.
typedef struct {
    Arena arena;
    ARRAY(Function *) functions; // In the order of their ids.
    Map functions_by_place, lines, sites;
} Program;

// The function with the object, offset and name of DESCRIPTION; a copy of it if that is new.
Function *program_function(Program *program, const Function *description);

Line *program_line(Program *program, const Function *function, Position position);
Site *program_site(Program *program, Position position, uint64_t next_address);
void program_zero_lines(Program *program);
void program_free(Program *program);
