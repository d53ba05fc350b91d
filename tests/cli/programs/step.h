#pragma once

static inline __attribute__((always_inline)) void step(volatile int *counter)
{
    *counter += 1;
}
