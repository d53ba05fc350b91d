#pragma once

#define ARCHITECTURE_NAME "arm64"

enum {
    // A kernel with 52 bits gives them only to a program that asks.
    ADDRESS_BITS = 48,

    INSTRUCTION_ALIGNMENT_BITS = 2,

    // A call puts its return address in x30.
    RETURN_ADDRESS_BYTES = 0,
    HAS_LINK_REGISTER = 1,

    // Thread-local data lies above a thread's pthread_t.
    LOCAL_DATA_FOLLOWS_HANDLE = 1,
};
