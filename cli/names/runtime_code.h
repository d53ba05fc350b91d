// What its name, file and object tell of whether a function is part of a language's runtime.
// Each of the three is "???" where it is unknown.
#pragma once

#include <stdbool.h>

typedef enum {
    RUNTIME_OTHER, // Or not the runtime's at all.
    RUNTIME_LOADER,
    RUNTIME_ALLOCATOR, // A function that programs call, such as malloc.
    RUNTIME_WITHIN_ALLOCATOR,
} RuntimePart;

// Whether PATH is a library that Valgrind adds to the program.
bool object_is_preload(const char *path);

// Whether PATH is the loader, or the library of C, C++ or Rust.
bool object_is_runtime(const char *path);

// The same for code of this FILE and OBJECT. cachesim names no objects, so glibc's files tell too.
bool code_is_runtime(const char *file, const char *object);

RuntimePart runtime_part(const char *name, const char *file, const char *object);

// Whether NAME is that of a function of the start-up code, the allocator, or C++'s or Rust's
// library.
bool function_is_of_library(const char *name);
