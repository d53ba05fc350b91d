// The fields in one line of `perf script`, whichever of them -F chose.
#pragma once

#include "base/compiler.h"

// A piece of the line. It has no start if the field is absent.
typedef struct {
    const char *start;
    size_t length;
} Span;

// "1153 spin+0x1a (/bin/demo)"
typedef struct {
    Span address, symbol, object;
    bool is_inlined;
    Span offset; // In the symbol: "+0x1a".
} PerfFrame;

// "demo 42/43 [001] 11099.095491: 250000 cpu-clock:", and a frame unless a call chain follows.
typedef struct {
    Span command, thread, time, period, event;
    PerfFrame frame;
} PerfSample;

// Any text is a sample, if only one that is all command. INDENT counts the blanks before LINE.
PerfSample perf_line_sample(const char *line, size_t indent);

// Has no address unless LINE is a frame.
PerfFrame perf_line_frame(const char *line);

// Whether it is what the fields srcline and srccode add after a frame.
bool perf_line_is_source(const char *line);

// "demo.c:4", or "a.h:9 (inlined)". It has no file where perf knows none.
typedef struct {
    Span file;
    uint32_t line;
    bool is_inlined;
} PerfSource;

// LINE is one for which perf_line_is_source holds.
PerfSource perf_line_source(const char *line);

bool span_equals(Span span, const char *text);

// Whether LINE starts with a field such as "ilen: 4".
bool perf_line_starts_with_label(const char *line);
