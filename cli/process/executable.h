// What the kernel would run for a path. All strings are words.
#pragma once

#include "base/obstacles.h"

typedef struct {
    const char *path;   // As it was started.
    const char *binary; // The same, or a script's interpreter.
    bool is_supported;  // Valgrind can run it here.
    bool is_static;
    bool is_foreign;     // It is an ELF file for another processor, or for 32 bits.
    bool is_32_bit;      // Of this processor's family.
    uint64_t image_size; // Of its code and static data in memory.
    bool covers_plugin;  // Those would lie where a plugin does.
} Executable;

Executable executable_at(const char *path);

// Why no plugin can load it, as a clause about SUBJECT. The problem is NULL if one can.
Obstacle executable_obstacle(const Executable *executable, const char *subject);

// Searches PATH as a shell does. NULL, with errno set, if there is nothing that can be run.
const char *executable_find(const char *command);

// The file's name without what a build adds: libtool's "lt-" and Cargo's hash.
const char *executable_name(const char *path);
