// Finds the functions of the system's headers and of Rust's library that ran for just one of the
// user's lines, as the loop of a std::sort does. That takes no call paths: it is enough that the
// direct calls, which are counted like any instruction, add up to the function's entries.
#pragma once

#include "cachesim/counting/costs.h"

// The account of the instruction at ADDRESS. TARGET is where it always goes if it is a direct call
// or jump, or 0. It lasts for ever.
Account *sole_calls_account(Addr address, Addr target);

// Call once the accounts are up to date.
void sole_calls_settle(void);

// Of the function that LINE belongs to, or NULL.
const SoleCall *sole_call_of(const LineCosts *line);
