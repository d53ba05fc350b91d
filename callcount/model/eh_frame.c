// The section is a series of records: a CIE says how the FDEs that refer to it are encoded, and
// each FDE covers one piece of code.
#include "callcount/model/eh_frame.h"

#include "dwarf/cursor.h"

enum {
    ENCODING_SIZE_BITS = 0x07,
    ENCODING_SIGNED = 0x08,
    ENCODING_BASE_BITS = 0x70,
    BASE_NONE = 0x00,
    BASE_OWN_ADDRESS = 0x10,
};

enum { DEF_CFA = 0x0c, DEF_CFA_REGISTER = 0x0d, DEF_CFA_OFFSET = 0x0e, DEF_CFA_EXPRESSION = 0x0f };

typedef struct {
    uint8_t address_encoding;
    bool has_augmentation;
} Cie;

static uint64_t read_encoded(Cursor *cursor, uint8_t encoding)
{
    static const uint8_t sizes[ENCODING_SIZE_BITS + 1] = {[0] = 8, [2] = 2, [3] = 4, [4] = 8};
    size_t size = sizes[encoding & ENCODING_SIZE_BITS];

    if (!size) {
        cursor->has_failed = true;
        return 0;
    }
    uint64_t sign = encoding & ENCODING_SIGNED ? UINT64_C(1) << (8 * size - 1) : 0;
    return (cursor_unsigned(cursor, size) ^ sign) - sign;
}

// The body of the record at OFFSET.
static Cursor open_record(const uint8_t *section, size_t size, size_t offset)
{
    Cursor cursor = cursor_at((Bytes){section, size}, offset);

    return cursor_take(&cursor, cursor_unsigned(&cursor, 4));
}

static bool read_cie(Cursor cursor, Cie *cie)
{
    uint64_t id = cursor_unsigned(&cursor, 4);
    uint8_t version = cursor_byte(&cursor);
    Cursor augmentation = cursor;

    cursor_text(&cursor);
    cursor_uleb128(&cursor); // Code alignment.
    cursor_uleb128(&cursor); // Data alignment.
    if (version == 1)        // Return address register.
        cursor_byte(&cursor);
    else
        cursor_uleb128(&cursor);

    *cie = (Cie){.has_augmentation = cursor_byte(&augmentation) == 'z'};
    if (cie->has_augmentation) {
        cursor_uleb128(&cursor);
        for (uint8_t letter; (letter = cursor_byte(&augmentation));) {
            if (letter == 'R')
                cie->address_encoding = cursor_byte(&cursor);
            else if (letter == 'P')
                read_encoded(&cursor, cursor_byte(&cursor));
            else if (letter == 'L')
                cursor_byte(&cursor);
        }
    }
    return id == 0 && !cursor.has_failed;
}

// Code that has a frame at its first instruction was jumped to from the middle of a function.
static bool starts_within_a_frame(Cursor instructions)
{
    uint8_t first = cursor_byte(&instructions);

    return first == DEF_CFA || first == DEF_CFA_REGISTER || first == DEF_CFA_OFFSET ||
           first == DEF_CFA_EXPRESSION;
}

// GCC describes a cold part right after its function, and the linker moves it in front of that.
static uint64_t possible_owner(const ExtentList *earlier, uint64_t start)
{
    uint64_t previous = earlier->count ? earlier->items[earlier->count - 1].start : 0;

    return previous > start ? previous : 0;
}

static void read_fde(Cursor cursor, const Cie *cie, uint64_t address, ExtentList *extents)
{
    unsigned base = cie->address_encoding & ENCODING_BASE_BITS;
    uint64_t start = base == BASE_OWN_ADDRESS ? address + cursor.next : 0;

    start += read_encoded(&cursor, cie->address_encoding);
    uint64_t end = start + read_encoded(&cursor, cie->address_encoding);
    if (cie->has_augmentation)
        cursor_skip(&cursor, cursor_byte(&cursor));
    if (cursor.has_failed || end <= start || (base != BASE_NONE && base != BASE_OWN_ADDRESS))
        return;
    CodeKind kind = starts_within_a_frame(cursor) ? CODE_FRAGMENT : CODE_FUNCTION;
    ARRAY_PUSH(*extents, (Extent){start, end, kind, possible_owner(extents, start)});
}

void eh_frame_read(const uint8_t *section, size_t size, uint64_t address, ExtentList *extents)
{
    for (size_t offset = 0; offset < size;) {
        Cursor record = open_record(section, size, offset);
        if (record.has_failed)
            return;
        size_t body = record.next;
        uint64_t distance_to_cie = cursor_unsigned(&record, 4);
        Cie cie;
        if (distance_to_cie && distance_to_cie <= body &&
            read_cie(open_record(section, size, body - distance_to_cie), &cie))
            read_fde(record, &cie, address, extents);
        offset = record.end;
    }
}
