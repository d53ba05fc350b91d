// How one profile in Callgrind's format refers to objects, files and functions.
#pragma once

#include "cli/read/part.h"

typedef enum { NAME_OF_OBJECT, NAME_OF_FILE, NAME_OF_FUNCTION } NameKind;

// Zeroed but for the part at first.
typedef struct {
    Part *part;
    Map by_number;
    bool may_lack_names;  // With --mangle-names=no, Callgrind forgets to write a few.
    Map functions;        // By the name that callcount wrote.
    Map claimed;          // The functions among those, by index.
    uint64_t next_number; // From a '#namesake' line, for the function that is named next.
    Map numbers_in_file;  // Those numbers, by the name that callcount wrote.
} CallgrindNames;

// Returns false if LINE is no '#namesake' line.
bool callgrind_names_read_namesake(CallgrindNames *names, const char *line);

// TEXT is "(ID) NAME", "(ID)" or "NAME".
const Name *callgrind_name(CallgrindNames *names, NameKind kind, const char *text);

typedef struct {
    Function *function;
    bool is_reentry; // Callgrind named it "f'2": it was on the stack already.
} Activation;

// NAME may end in a suffix such as "'2". callcount writes each name for one function only, so in
// its profiles OBJECT and FILE matter only the first time. The object of a callee is not sure
// unless a "cob=" gave it.
Activation callgrind_activation(CallgrindNames *names, const Name *object, const Name *file,
                                const Name *name, bool is_object_sure);

// For callcount's profiles, once all parts are read: a function whose namesakes never ran needs no
// number. One that is added later is a new function.
void callgrind_names_drop_lone_numbers(Profile *profile);

// Frees all but the numbers, which the file's next part may use, or give anew.
void callgrind_names_finish(CallgrindNames *names);
