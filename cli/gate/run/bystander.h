// A process of the gate's that watches a part of the suite, and that the suite cannot notice: it is
// nobody's child, holds no pipe open, and gets no signal.
#pragma once

// Runs WORK in such a process. Returns this one's end of a socket to it, or -1.
int bystander_start(void (*work)(void *context, int channel), void *context);
