// Strings and numbers without libc.
#pragma once

#include "base/compiler.h"

typedef struct {
    char text[32];
} NumberText;

#define TEXT_DIGITS "0123456789"
#define TEXT_HEX_DIGITS TEXT_DIGITS "abcdef"
#define TEXT_BYTE_ORDER_MARK "\xef\xbb\xbf"

static inline bool text_is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline bool text_is_letter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

// Whether an identifier may hold CHARACTER. Any byte beyond ASCII counts.
static inline bool text_is_name_character(char character)
{
    return text_is_letter(character) || text_is_digit(character) || character == '_' ||
           character & 0x80;
}

// Whether CHARACTER is in SET. The closing NUL is not.
static inline bool text_has(const char *set, char character)
{
    while (*set && *set != character)
        set++;
    return *set != '\0';
}

// The first character of TEXT that is in SET, or that is not; else the end of TEXT.
const char *text_find(const char *text, const char *set);
const char *text_past(const char *text, const char *set);

// A new string, for host_free, of the first LENGTH bytes of TEXT.
char *text_copy(const char *text, size_t length);

size_t text_length(const char *text);
bool text_equals(const char *first, const char *second);

// What follows PREFIX in TEXT, or NULL if TEXT starts otherwise.
const char *text_after(const char *text, const char *prefix);

// Both take a list that ends with NULL, as TEXTS makes one.
#define TEXTS(...) ((const char *const[]){__VA_ARGS__, NULL})
bool text_is_among(const char *text, const char *const *texts);
__attribute__((nonnull)) bool text_starts_with_any(const char *text, const char *const *prefixes);

// TEXT without the byte-order mark that an editor may have put first.
static inline const char *text_past_byte_order_mark(const char *text)
{
    bool has_mark = *text == *TEXT_BYTE_ORDER_MARK && text_after(text, TEXT_BYTE_ORDER_MARK);

    return RARELY(has_mark) ? text + sizeof TEXT_BYTE_ORDER_MARK - 1 : text;
}

// The length of the well-formed UTF-8 character at TEXT, which goes to *CODE; or 0.
size_t text_read_character(const char *text, uint32_t *code);

// A new string, for host_free, of the parts up to a NULL.
__attribute__((sentinel)) char *text_join(const char *first, ...);

// Reads decimal digits, or hexadecimal ones after "0x", and moves *CURSOR past them.
// Fails, leaving *CURSOR alone, if there are none or the value needs more than 64 bits.
bool text_read_number(const char **cursor, uint64_t *value);

NumberText text_decimal(uint64_t value);
NumberText text_hexadecimal(uint64_t value); // "0x1f"
NumberText text_grouped(uint64_t value);     // "1,234,567"

// PART of WHOLE with one or two DECIMALS, as "12.3%". Anything of nothing is zero.
NumberText text_percentage(uint64_t part, uint64_t whole, unsigned decimals);
