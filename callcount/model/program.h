// The functions, source lines and call sites of the program. None of them is ever forgotten, and
// a library that is loaded again gets the same ones.
#pragma once

#include "base/array.h"
#include "base/callgrind_syntax.h"
#include "simulator/events.h"

// Instructions are event 0. The simulated events follow, and then these. A run keeps all events up
// to the last that it counts.
enum {
    EVENT_BUS = EVENT_COUNT,
    EVENT_SYSCALLS,
    EVENT_SYSCALL_TIME,
    EVENT_SYSCALL_CPU_TIME,
    MOST_EVENTS,
};

typedef uint32_t ThreadNumber; // From 1.
enum { ALL_THREADS = 0 };

typedef CodePosition Position;

// In the order in which their functions get to keep a name that several have.
typedef enum { OBJECT_PROGRAM, OBJECT_LIBRARY, OBJECT_LOADER, OBJECT_KIND_COUNT } ObjectKind;

typedef struct {
    const Name *object;
    uint64_t offset; // Within the object.
    const Name *name;
    Position position;
    ObjectKind object_kind;
    uint32_t number_in_file; // Among the namesakes of its object and file, from 1; 0 if unknown.
    uint32_t id;             // From 1.
    struct Line *lines;
} Function;

typedef struct Line {
    Position position;
    struct Line *next; // In its function.
    ThreadNumber thread;
    uint64_t counts[];
} Line;

// A site's key has its number in the high bits and a hash of that in the low ones, so that its sum
// with the address of a node both names the pair and finds it a place. 0 if the numbers ran out.
enum { SITE_NUMBER_SHIFT = 40, SITE_HASH_BITS = 24, SITE_HASH_SHIFT = 5 };

// An instruction that can leave its function.
typedef struct Site {
    uint64_t next_address; // Where a call from here returns to.
    uint64_t key;          // See SITE_NUMBER_SHIFT.
    Position position;     // The file is NULL if the site stands for no instruction.

    // Only the native engine gives these, for a direct transfer. Its routines then need no target.
    uint64_t target;
    bool enters_target; // It is a function, not a stub or a label.

    struct Site *with_other_target;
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

    // If the function at this offset of the same object jumps here, this is its cold part. May be
    // 0.
    uint64_t possible_owner;
} Code;

// A program is empty if all but event_count is zero.
typedef struct {
    size_t event_count;
    Arena arena;
    ARRAY(Function *) functions;  // In the order of their ids.
    ARRAY(Site *) numbered_sites; // From 1.
    Map functions_by_place, lines, lines_of_threads, sites;
} Program;

// The function with the object, offset and name of DESCRIPTION; a copy of it if that is new.
Function *program_function(Program *program, const Function *description);

// The first is for all threads; the second gives one thread's counterpart of such a line.
Line *program_line(Program *program, const Function *function, Position position);
Line *program_line_of_thread(Program *program, Line *line, ThreadNumber thread);

// The site that equals DESCRIPTION; a copy of it if that is new.
Site *program_site(Program *program, const Site *description);
void program_zero_lines(Program *program);
