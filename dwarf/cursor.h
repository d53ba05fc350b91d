// Reads the little-endian fields of a section. Reading past the end gives zeros and sets
// has_failed, so callers check once, after a whole record.
#pragma once

#include "base/compiler.h"

typedef struct {
    const uint8_t *start;
    size_t size;
} Bytes;

// Empty unless the whole part lies within BYTES.
static inline Bytes bytes_part(Bytes bytes, uint64_t offset, uint64_t size)
{
    bool fits = size && offset <= bytes.size && size <= bytes.size - offset;

    return fits ? (Bytes){bytes.start + offset, size} : (Bytes){0};
}

typedef struct {
    const uint8_t *section;
    size_t next, end; // Offsets in the section.
    bool has_failed;
} Cursor;

static inline Cursor cursor_at(Bytes section, uint64_t offset)
{
    return (Cursor){section.start, min_u64(offset, section.size), section.size,
                    offset > section.size};
}

static inline bool cursor_has_more(const Cursor *cursor)
{
    return cursor->next < cursor->end && !cursor->has_failed;
}

static inline bool cursor_skip(Cursor *cursor, uint64_t size)
{
    bool fits = size <= cursor->end - cursor->next;

    cursor->next = USUALLY(fits) ? cursor->next + size : cursor->end;
    cursor->has_failed |= !fits;
    return fits;
}

// A cursor for the next SIZE bytes, which CURSOR skips.
static inline Cursor cursor_take(Cursor *cursor, uint64_t size)
{
    size_t start = cursor->next;

    cursor_skip(cursor, size);
    return (Cursor){cursor->section, start, cursor->next, cursor->has_failed};
}

// Of no more than eight bytes.
static inline uint64_t cursor_unsigned(Cursor *cursor, size_t size)
{
    size_t start = cursor->next;
    uint64_t value = 0;

    for (size_t i = cursor_skip(cursor, size) ? size : 0; i > 0; i--)
        value = value << 8 | cursor->section[start + i - 1];
    return value;
}

static inline uint8_t cursor_byte(Cursor *cursor)
{
    return (uint8_t)cursor_unsigned(cursor, 1);
}

static inline uint64_t cursor_leb128(Cursor *cursor, bool is_signed)
{
    uint64_t value = 0, scale = 1;
    uint8_t byte;

    do {
        byte = cursor_byte(cursor);
        value += (byte & 0x7f) * scale;
        scale <<= 7;
    } while (RARELY(byte & 0x80));
    return is_signed && byte & 0x40 ? value - scale : value;
}

static inline uint64_t cursor_uleb128(Cursor *cursor)
{
    return cursor_leb128(cursor, false);
}

// Empty if it lacks its closing NUL.
static inline const char *cursor_text(Cursor *cursor)
{
    size_t start = cursor->next;

    while (cursor_byte(cursor))
        continue;
    return cursor->has_failed ? "" : (const char *)cursor->section + start;
}

static inline const char *bytes_text(Bytes section, uint64_t offset)
{
    Cursor cursor = cursor_at(section, offset);

    return cursor_text(&cursor);
}

// The body of a DWARF record that opens with its length. That also tells how wide offsets are.
static inline Cursor cursor_take_record(Cursor *cursor, uint8_t *offset_size)
{
    uint64_t length = cursor_unsigned(cursor, 4);

    *offset_size = length == UINT32_MAX ? 8 : 4;
    return cursor_take(cursor, length == UINT32_MAX ? cursor_unsigned(cursor, 8) : length);
}
