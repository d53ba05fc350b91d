// The shape of one cache.
#pragma once

#include "base/compiler.h"

typedef struct {
    uint64_t size, ways, line_size;
} Geometry;

// Reads "size,ways,line size". Returns NULL, or the rule that TEXT breaks.
const char *geometry_parse(const char *text, Geometry *geometry);

static inline uint64_t geometry_sets(const Geometry *geometry)
{
    return geometry->size / geometry->line_size / geometry->ways;
}
