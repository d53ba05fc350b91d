// The whole terminal, borrowed. It is given back at exit, at a fatal signal and during Ctrl-Z.
#pragma once

#include <stdbool.h>

typedef struct {
    int rows, columns;
} ScreenSize;

enum { SCREEN_TIMEOUT = -1, SCREEN_NEEDS_DRAWING = -2 };

// Whether standard output is a terminal that can be drawn on.
bool screen_is_available(void);

void screen_open(void);
void screen_close(void);

ScreenSize screen_size(void);

// Replaces what is shown. TEXT has no more lines than the screen; long ones are cut.
void screen_show(const char *text);

// Returns the byte that was typed, or one of the two values above.
int screen_await_key(double seconds);
