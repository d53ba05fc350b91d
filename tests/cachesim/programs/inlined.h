#pragma once

static inline __attribute__((always_inline)) void store(volatile char *place)
{
    *place = 1;
}
