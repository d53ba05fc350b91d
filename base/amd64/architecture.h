#pragma once

#define ARCHITECTURE_NAME "x86-64"

enum {
    // Of an address in a program.
    ADDRESS_BITS = 47,

    // The low bits that are zero in the address of every instruction.
    INSTRUCTION_ALIGNMENT_BITS = 0,

    // By how much a call lowers the stack pointer, and a return raises it.
    RETURN_ADDRESS_BYTES = 8,
    HAS_LINK_REGISTER = 0,

    // Thread-local data lies below a thread's pthread_t.
    LOCAL_DATA_FOLLOWS_HANDLE = 0,
};
