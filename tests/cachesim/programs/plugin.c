// Built twice, with different values of NAME.
#include "../cases/loop.h"

#define EXPANDED_LOOP(name, body) LOOP(name, body)
EXPANDED_LOOP(NAME, "add (%rdi), %eax");
