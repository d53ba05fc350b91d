#include "dwarf/unit.h"

// Any other width is a number of bytes.
enum { AS_ADDRESS = 100, AS_OFFSET, AS_ULEB128, AS_SLEB128, AS_TEXT };

typedef struct {
    uint8_t kind, width;
    bool is_block; // The number is the length of what follows.
} Form;

enum { FORM_REF_ADDR = 0x10, FORM_INDIRECT = 0x16, FIRST_GNU_FORM = 0x1f00 };

static const Form standard_forms[] = {
    [0x01] = {VALUE_ADDRESS, AS_ADDRESS, false},               // addr
    [0x03] = {VALUE_OTHER, 2, true},                           // block2
    [0x04] = {VALUE_OTHER, 4, true},                           // block4
    [0x05] = {VALUE_CONSTANT, 2, false},                       // data2
    [0x06] = {VALUE_CONSTANT, 4, false},                       // data4
    [0x07] = {VALUE_CONSTANT, 8, false},                       // data8
    [0x08] = {VALUE_TEXT_IN_PLACE, AS_TEXT, false},            // string
    [0x09] = {VALUE_OTHER, AS_ULEB128, true},                  // block
    [0x0a] = {VALUE_OTHER, 1, true},                           // block1
    [0x0b] = {VALUE_CONSTANT, 1, false},                       // data1
    [0x0c] = {VALUE_OTHER, 1, false},                          // flag
    [0x0d] = {VALUE_CONSTANT, AS_SLEB128, false},              // sdata
    [0x0e] = {VALUE_TEXT_OFFSET, AS_OFFSET, false},            // strp
    [0x0f] = {VALUE_CONSTANT, AS_ULEB128, false},              // udata
    [0x10] = {VALUE_SECTION_REFERENCE, AS_OFFSET, false},      // ref_addr
    [0x11] = {VALUE_UNIT_REFERENCE, 1, false},                 // ref1
    [0x12] = {VALUE_UNIT_REFERENCE, 2, false},                 // ref2
    [0x13] = {VALUE_UNIT_REFERENCE, 4, false},                 // ref4
    [0x14] = {VALUE_UNIT_REFERENCE, 8, false},                 // ref8
    [0x15] = {VALUE_UNIT_REFERENCE, AS_ULEB128, false},        // ref_udata
    [0x17] = {VALUE_CONSTANT, AS_OFFSET, false},               // sec_offset
    [0x18] = {VALUE_OTHER, AS_ULEB128, true},                  // exprloc
    [0x19] = {VALUE_OTHER, 0, false},                          // flag_present
    [0x1a] = {VALUE_TEXT_INDEX, AS_ULEB128, false},            // strx
    [0x1b] = {VALUE_ADDRESS_INDEX, AS_ULEB128, false},         // addrx
    [0x1c] = {VALUE_SUPPLEMENT_REFERENCE, 4, false},           // ref_sup4
    [0x1d] = {VALUE_SUPPLEMENT_TEXT_OFFSET, AS_OFFSET, false}, // strp_sup
    [0x1e] = {VALUE_OTHER, 16, false},                         // data16
    [0x1f] = {VALUE_LINE_TEXT_OFFSET, AS_OFFSET, false},       // line_strp
    [0x20] = {VALUE_OTHER, 8, false},                          // ref_sig8
    [0x22] = {VALUE_OTHER, AS_ULEB128, false},                 // loclistx
    [0x23] = {VALUE_RANGES_INDEX, AS_ULEB128, false},          // rnglistx
    [0x24] = {VALUE_SUPPLEMENT_REFERENCE, 8, false},           // ref_sup8
    [0x25] = {VALUE_TEXT_INDEX, 1, false},                     // strx1
    [0x26] = {VALUE_TEXT_INDEX, 2, false},                     // strx2
    [0x27] = {VALUE_TEXT_INDEX, 3, false},                     // strx3
    [0x28] = {VALUE_TEXT_INDEX, 4, false},                     // strx4
    [0x29] = {VALUE_ADDRESS_INDEX, 1, false},                  // addrx1
    [0x2a] = {VALUE_ADDRESS_INDEX, 2, false},                  // addrx2
    [0x2b] = {VALUE_ADDRESS_INDEX, 3, false},                  // addrx3
    [0x2c] = {VALUE_ADDRESS_INDEX, 4, false},                  // addrx4
};

static const Form gnu_forms[] = {
    [0x01] = {VALUE_ADDRESS_INDEX, AS_ULEB128, false},         // addr_index
    [0x02] = {VALUE_TEXT_INDEX, AS_ULEB128, false},            // str_index
    [0x20] = {VALUE_SUPPLEMENT_REFERENCE, AS_OFFSET, false},   // ref_alt
    [0x21] = {VALUE_SUPPLEMENT_TEXT_OFFSET, AS_OFFSET, false}, // strp_alt
};

static Form form_numbered(uint64_t number)
{
    if (USUALLY(number < COUNT_OF(standard_forms)))
        return standard_forms[number];
    return number - FIRST_GNU_FORM < COUNT_OF(gnu_forms) ? gnu_forms[number - FIRST_GNU_FORM]
                                                         : (Form){0};
}

static uint64_t read_number(Cursor *cursor, uint8_t width, Encoding encoding)
{
    switch (width) {
    case AS_ADDRESS:
        return cursor_unsigned(cursor, encoding.address_size);
    case AS_OFFSET:
        return cursor_unsigned(cursor, encoding.offset_size);
    case AS_ULEB128:
    case AS_SLEB128:
        return cursor_leb128(cursor, width == AS_SLEB128);
    case AS_TEXT:
        return (uintptr_t)cursor_text(cursor);
    default:
        return cursor_unsigned(cursor, width);
    }
}

Value value_read(Cursor *cursor, uint64_t form, Encoding encoding)
{
    Form known = form_numbered(RARELY(form == FORM_INDIRECT) ? cursor_uleb128(cursor) : form);
    bool is_address_wide = RARELY(form == FORM_REF_ADDR) && encoding.version == 2;
    uint64_t number = read_number(cursor, is_address_wide ? AS_ADDRESS : known.width, encoding);

    if (known.is_block)
        cursor_skip(cursor, number);
    cursor->has_failed |= known.kind == VALUE_ABSENT;
    return (Value){known.kind, number};
}

static uint64_t table_item(Bytes section, uint64_t base, uint64_t index, uint8_t width)
{
    Cursor cursor = cursor_at(section, base + index * width);

    return cursor_unsigned(&cursor, width);
}

uint64_t unit_indexed_offset(const Unit *unit, DebugSection section, uint64_t base, uint64_t index)
{
    return table_item(unit->dwarf->sections[section], base, index, unit->encoding.offset_size);
}

const char *value_text(const Unit *unit, Value value)
{
    const Dwarf *dwarf = unit->dwarf;

    switch (value.kind) {
    case VALUE_TEXT_IN_PLACE:
        return (const char *)(uintptr_t)value.number;
    case VALUE_TEXT_OFFSET:
        return bytes_text(dwarf->sections[DEBUG_STR], value.number);
    case VALUE_LINE_TEXT_OFFSET:
        return bytes_text(dwarf->sections[DEBUG_LINE_STR], value.number);
    case VALUE_SUPPLEMENT_TEXT_OFFSET:
        return dwarf->supplement ? bytes_text(dwarf->supplement->sections[DEBUG_STR], value.number)
                                 : "";
    case VALUE_TEXT_INDEX:
        return bytes_text(
            dwarf->sections[DEBUG_STR],
            unit_indexed_offset(unit, DEBUG_STR_OFFSETS, unit->text_offsets, value.number));
    default:
        return "";
    }
}

uint64_t value_address(const Unit *unit, Value value)
{
    if (value.kind == VALUE_ADDRESS_INDEX)
        return table_item(unit->dwarf->sections[DEBUG_ADDR], unit->addresses, value.number,
                          unit->encoding.address_size);
    return value.kind == VALUE_ADDRESS ? value.number : 0;
}
