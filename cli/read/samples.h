// Sampled profiles: perf's recordings, the text of `perf script`, and folded stacks.
//
// Each reader fills a profile that has its source and nothing else. The result has one part, call
// paths in which recursion is not collapsed, and inclusive costs.
// Nothing counts calls, so those are all 0. Functions have objects, files, lines and inlined calls
// as far as the input names them. The events are perf's, each the sum of its samples' periods,
// or else "samples". A path's thread is the kernel's number for it, where that is given.
#pragma once

#include "cli/read/reader.h"
#include "cli/support/input.h"

// Whether PATH, which may be "-", is a regular file or a folder that `perf record` wrote.
bool samples_is_recording(const char *path);

// Runs `perf script` on it.
void samples_read_recording(Profile *profile, const char *path, ProfileDetail detail);

// A recording starts with these bytes.
#define SAMPLES_RECORDING_MAGIC "PERFILE2"

// For a recording in a pipe or a gzip file, which perf cannot open itself. No line of INPUT has
// been asked for.
void samples_read_recording_from(Profile *profile, Input *input, ProfileDetail detail);

// Whether LINE, which starts with "#", is a comment. A command or a function may start so too.
bool samples_is_comment(const Input *input, const char *line);

// LINE is the first of INPUT that is no comment. False if it belongs to one of Valgrind's formats.
bool samples_is_text(const Input *input, const char *line);

// Reads from that LINE to the end, or fails if this is neither perf's text nor folded stacks. The
// blanks before each line must still be in INPUT's buffer: they tell frames from samples.
void samples_read_text(Profile *profile, Input *input, char *line, ProfileDetail detail);
