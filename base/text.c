#include "base/text.h"

#include <stdarg.h>

#include "base/host.h"

const char *text_find(const char *text, const char *set)
{
    while (*text && !text_has(set, *text))
        text++;
    return text;
}

const char *text_past(const char *text, const char *set)
{
    while (text_has(set, *text))
        text++;
    return text;
}

char *text_copy(const char *text, size_t length)
{
    char *copy = host_alloc(length + 1);

    for (size_t i = 0; i < length; i++)
        copy[i] = text[i];
    return copy;
}

size_t text_length(const char *text)
{
    size_t length = 0;

    while (text[length])
        length++;
    return length;
}

const char *text_after(const char *text, const char *prefix)
{
    while (*prefix)
        if (*text++ != *prefix++)
            return NULL;
    return text;
}

bool text_equals(const char *first, const char *second)
{
    const char *rest = text_after(first, second);
    return rest && !*rest;
}

bool text_is_among(const char *text, const char *const *texts)
{
    while (*texts && !text_equals(text, *texts))
        texts++;
    return *texts;
}

bool text_starts_with_any(const char *text, const char *const *prefixes)
{
    while (*prefixes && !text_after(text, *prefixes))
        prefixes++;
    return *prefixes;
}

size_t text_read_character(const char *text, uint32_t *code)
{
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)text;

    *code = *bytes;
    if (*bytes < 0xc0 || *bytes >= 0xf8)
        return *bytes < 0x80;
    size_t length = 2 + (*bytes >= 0xe0) + (*bytes >= 0xf0);
    *code &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3fU);
    }
    bool is_surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return *code < least_of_length[length] || *code > 0x10ffff || is_surrogate ? 0 : length;
}

char *text_join(const char *first, ...)
{
    char *joined = NULL;
    size_t length = 0;
    va_list parts;

    va_start(parts, first);
    for (const char *part = first; part; part = va_arg(parts, const char *)) {
        size_t added = text_length(part);
        joined = host_resize(joined, length + added + 1);
        __builtin_memcpy(joined + length, part, added + 1);
        length += added;
    }
    va_end(parts);
    return joined;
}

static unsigned digit_value(char character)
{
    unsigned letter = (unsigned)(character | ('a' - 'A')) - 'a';

    if (character >= '0' && character <= '9')
        return (unsigned)(character - '0');
    return letter < 6 ? 10 + letter : UINT8_MAX;
}

bool text_read_number(const char **cursor, uint64_t *value)
{
    const char *after_prefix = text_after(*cursor, "0x");
    const char *first = after_prefix ? after_prefix : *cursor;
    const char *next = first;
    unsigned radix = after_prefix ? 16 : 10;
    uint64_t sum = 0;

    for (; digit_value(*next) < radix; next++)
        if (__builtin_mul_overflow(sum, radix, &sum) ||
            __builtin_add_overflow(sum, digit_value(*next), &sum))
            return false;
    if (next == first)
        return false;
    *cursor = next;
    *value = sum;
    return true;
}

// Returns the end of what it wrote. Inlined, so that the divisions are by constants.
ALWAYS_INLINE char *put_digits(char *out, uint64_t value, unsigned radix, bool grouped)
{
    char reversed[sizeof(NumberText)];
    size_t count = 0;

    do {
        if (grouped && count % 4 == 3)
            reversed[count++] = ',';
        reversed[count++] = "0123456789abcdef"[value % radix];
        value /= radix;
    } while (value);
    while (count)
        *out++ = reversed[--count];
    return out;
}

NumberText text_decimal(uint64_t value)
{
    NumberText number = {""};
    put_digits(number.text, value, 10, false);
    return number;
}

NumberText text_hexadecimal(uint64_t value)
{
    NumberText number = {"0x"};
    put_digits(number.text + 2, value, 16, false);
    return number;
}

NumberText text_grouped(uint64_t value)
{
    NumberText number = {""};
    put_digits(number.text, value, 10, true);
    return number;
}

NumberText text_percentage(uint64_t part, uint64_t whole, unsigned decimals)
{
    unsigned scale = decimals == 1 ? 10 : 100;
    unsigned __int128 doubled = whole ? (unsigned __int128)part * 200 * scale / whole : 0;
    uint64_t rounded = (uint64_t)((doubled + 1) / 2);
    NumberText number = {""};

    char *end = put_digits(number.text, rounded / scale, 10, false);
    *end++ = '.';
    for (unsigned place = scale / 10; place; place /= 10)
        *end++ = (char)('0' + rounded / place % 10);
    *end = '%';
    return number;
}
