// What the kernel would run for a path. All strings are words.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *path;   // As it was started.
    const char *binary; // The same, or a script's interpreter.
    bool is_supported;  // Valgrind can run it here.
    bool is_static;
} Executable;

Executable executable_at(const char *path);

// Searches PATH as a shell does. NULL, with errno set, if there is nothing that can be run.
const char *executable_find(const char *command);

// The file's name without what a build adds: libtool's "lt-" and Cargo's hash.
const char *executable_name(const char *path);
