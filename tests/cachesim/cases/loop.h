// A function that runs BODY 1,000 times: 2,002 instructions more, and the read of its return.
#pragma once

// clang-format off
#define FUNCTION(name, code)                                                     \
    __asm__(".pushsection .text\n.globl " #name "\n.type " #name ", @function\n" \
            #name ": " code "\n.size " #name ", . - " #name "\n.popsection");    \
    void name(char *memory)
// clang-format on

#define LOOP(name, body) FUNCTION(name, "mov $1000, %ecx\n1: " body "\ndec %ecx\njne 1b\nret")
