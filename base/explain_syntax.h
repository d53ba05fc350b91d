// What cachesim and the utility agree on about explanations. See docs/formats.md.
#pragma once

// Starts every line; a keyword follows.
#define EXPLAIN_PREFIX "#explain "

enum { EXPLAIN_VERSION = 1 };
