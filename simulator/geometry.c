#include "simulator/geometry.h"

#include "base/text.h"

enum { WIDEST_ACCESS = 32, LARGEST_CACHE_BITS = 32 };

static bool read_field(const char **cursor, uint64_t *value, char terminator)
{
    return text_read_number(cursor, value) && *(*cursor)++ == terminator;
}

const char *geometry_check(const Geometry *geometry)
{
    if (!is_power_of_two(geometry->line_size) || geometry->line_size < WIDEST_ACCESS)
        return "The line size must be a power of two, and at least 32 so that an access touches "
               "at most two lines.";
    uint64_t lines = geometry->size / geometry->line_size;
    if (lines < 2 || geometry->size > (uint64_t)1 << LARGEST_CACHE_BITS)
        return "The size must be at least two lines and at most 4 GB.";
    if (geometry->ways == 0 || geometry->size % geometry->line_size || lines % geometry->ways)
        return "The size must be a multiple of the ways times the line size.";
    return NULL;
}

const char *geometry_parse(const char *text, Geometry *geometry)
{
    Geometry read;

    if (!read_field(&text, &read.size, ',') || !read_field(&text, &read.ways, ',') ||
        !read_field(&text, &read.line_size, '\0'))
        return "Give three numbers: size in bytes, ways and line size, as in 32768,8,64.";
    const char *problem = geometry_check(&read);
    if (!problem)
        *geometry = read;
    return problem;
}
