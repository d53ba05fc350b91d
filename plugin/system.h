// System calls that the tool interface lacks, or whose errors it drops.
#pragma once

#include "plugin/core.h"

// Returns the result, or minus the errno value. Arguments that are left out are zero.
#define SYSTEM_CALL(name, ...) system_call(__NR_##name, (const UWord[6]){__VA_ARGS__})
long system_call(UWord number, const UWord arguments[6]);

// Both return minus the errno value on failure.
int system_open(const char *path, int flags, int mode);
int system_write_all(int fd, const char *bytes, size_t length);

// For a large table that is read all over, once it outgrows its first huge page. A program that
// needs only the start of it then pays nothing.
void system_prefer_huge_pages(void *start, size_t size);

// Gives whole pages of private memory back to the kernel. They read as zeros afterwards.
bool system_discard_pages(Addr start, size_t length);

uint64_t system_nanoseconds(int clock);

const char *system_error_text(int error);

// Whether reading FD would return at once, with data or with an error.
bool system_is_readable(int fd);
