// What lies at an address, for the second half of a report.
#pragma once

#include "memcheck-lite/errors/problem.h"

void describe_address(uint64_t address, AddrInfo *place);

// Prints the description to the log.
void describe_print(uint64_t address);

// A range that the program has named, for VALGRIND_CREATE_BLOCK. Returns its handle.
uint64_t describe_name_range(uint64_t start, uint64_t size, const char *name, StackId stack);

// Returns false if the handle is not valid.
bool describe_forget_range(uint64_t handle);
