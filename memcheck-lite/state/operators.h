// Decides which definitions of operator new and delete are replaced.
//
// Those of a C++ library and of an allocator are. A program's own must run, because they may count,
// fail on purpose or keep a header; what they take from malloc is checked. The C++ library's then
// run too, as they pass their work on to the program's.
#pragma once

#include "plugin/core.h"

typedef struct {
    Addr start;
    UInt size;
    bool is_plain_new; // operator new(size_t), through which the C++ library takes all memory.
} Operator;

// What an object defines besides.
typedef struct {
    const char *soname;
    bool is_allocator;       // It has a malloc other than the C library's, or the user says so.
    Addr new_handler_getter; // std::get_new_handler, or 0.
} OperatorHome;

void operators_add(Operator definition, const OperatorHome *home);
void operators_forget(Addr start, SizeT length);

// Whether the operator at ENTRY runs as it stands. False for any other address.
bool operators_run_in_place(Addr entry);

// Whether the program, or one of its libraries, defines any.
bool operators_include_own(void);
