#include "cli/findings/function_names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/host.h"
#include "base/map.h"
#include "base/text.h"
#include "cli/findings/words.h"

#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdef"

// A crate's hash is as long as a symbol's, but loses its leading zeros.
enum { RUST_HASH_DIGITS = 16, FEWEST_CRATE_HASH_DIGITS = 8 };

// D, Go and Java put dots between names, so "cache.coldStart" has no suffix.
static char *find_suffix(const char *text, const char *mark)
{
    char *found = *text ? strstr(text + 1, mark) : NULL;

    while (found && *mark == '.' && isalpha((unsigned char)found[strlen(mark)]))
        found = strstr(found + 1, mark);
    return found;
}

static void cut_at(char *text, const char *mark)
{
    char *found = find_suffix(text, mark);

    if (found)
        *found = '\0';
}

const char *function_without_suffix(const char *name)
{
    static const char *const suffixes[] = {" [clone ", ".isra.",     ".constprop.", ".part.",
                                           ".cold",    ".lto_priv.", ".llvm.",      ".localalias",
                                           "@",        ".__uniq."};
    char *text = text_join(name, NULL);
    char *last_colon;

    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        cut_at(text, suffixes[i]);
    last_colon = strrchr(text, ':');
    if (last_colon && last_colon > text && last_colon[1] == 'h' &&
        strspn(last_colon + 2, HEX_DIGITS) == RUST_HASH_DIGITS)
        last_colon[-1] = '\0';
    name = word(text);
    host_free(text);
    return name;
}

// "core[3f5e9c0b1d2a4e68]::fmt::write"
static void remove_crate_hashes(char *text)
{
    char *to = text;

    for (const char *from = text; *from;) {
        size_t digits = *from == '[' ? strspn(from + 1, HEX_DIGITS) : 0;
        if (digits >= FEWEST_CRATE_HASH_DIGITS && text_after(from + 1 + digits, "]::"))
            from += digits + 2;
        else
            *to++ = *from++;
    }
    *to = '\0';
}

static void cut_number_after(char *text, char separator)
{
    char *mark = strrchr(text, separator);

    if (mark && mark != text && mark[1] && !mark[1 + strspn(mark + 1, DIGITS)])
        *mark = '\0';
}

// The number in "f._omp_fn.1" tells different code apart, and in "python3.11" it is part of a name.
// That in "f.12" is a compiler's.
const char *function_lasting_name(const char *name)
{
    char *text = text_join(name, NULL);

    cut_number_after(text, '\'');
    cut_at(text, ".specialized.");
    cut_at(text, ".argprom");
    remove_crate_hashes(text);
    name = function_without_suffix(text);
    host_free(text);

    text = text_join(name, NULL);
    const char *dot = strchr(text, '.');
    if (dot && dot > text && dot == strrchr(text, '.') && !isdigit((unsigned char)dot[-1]))
        cut_number_after(text, '.');
    return word_adopt(text);
}

bool function_is_piece(const char *name)
{
    return find_suffix(name, ".part.") || find_suffix(name, ".cold");
}

bool function_is_address(const char *name)
{
    const char *plus = strrchr(name, '+'), *digits = text_after(plus ? plus + 1 : name, "0x");

    return digits && *digits && !digits[strspn(digits, HEX_DIGITS "ABCDEF")];
}

// Past the bracket that closes the one at TEXT.
static const char *skip_brackets(const char *text)
{
    size_t depth = 0;

    do {
        if (strchr("<([{", *text))
            depth++;
        else if (strchr(">)]}", *text) && !(*text == '>' && text[-1] == '-'))
            depth--;
    } while (*++text && depth);
    return text;
}

static bool is_name_character(char character)
{
    return isalnum((unsigned char)character) || character == '_' || character == '~' ||
           character == '$' || (unsigned char)character >= 0x80;
}

static size_t operator_length(const char *text)
{
    const char *rest = text + strlen("operator");

    if (text_after(rest, "()"))
        return (size_t)(rest - text) + 2;
    return (size_t)(rest - text) + strcspn(rest + (*rest == ' '), " (") + (*rest == ' ');
}

static const char *last_component(const char *name)
{
    const char *start = name;
    size_t length = strlen(name);
    bool expects_name = true; // Words after the parameters, such as "const", are none.

    for (const char *next = name; *next;) {
        const char *end = next + 1;
        if (text_after(next, "{{closure") || text_after(next, "{closure")) {
            start = "{closure}";
            length = strlen(start);
            end = skip_brackets(next);
        } else if (strchr("<([{", *next)) {
            expects_name &= *next != '(';
            end = skip_brackets(next);
        } else if (text_after(next, "::")) {
            expects_name = true;
        } else if (is_name_character(*next)) {
            while (is_name_character(*end))
                end++;
            if (end == text_after(next, "operator"))
                end = next + operator_length(next);
            if (expects_name) {
                start = next;
                length = (size_t)(end - next);
            }
        } else if (*next == '.' && isdigit((unsigned char)*end)) {
            break;
        }
        next = end;
    }
    return word_format("%.*s", (int)length, start);
}

const char *function_bare_name(const char *name)
{
    static Map known;
    const char *bare = map_get(&known, (uintptr_t)name, 0);

    if (!bare) {
        bare = last_component(function_without_suffix(name));
        map_put(&known, (uintptr_t)name, 0, (void *)bare);
    }
    return bare;
}

// A template's name starts with its return type.
static const char *past_return_type(const char *name)
{
    const char *start = name;

    for (const char *next = name; *next && *next != '(';) {
        if (*next == ' ')
            start = next + 1;
        next = *next == '<' ? skip_brackets(next) : next + 1;
    }
    return start;
}

bool function_is_runtime(const char *name)
{
    static const char *const names[] = {
        "malloc",        "calloc", "realloc",      "memalign", "posix_memalign",
        "aligned_alloc", "free",   "reallocarray", "_start",   "(below main)",
        "start_thread",  "clone",  "clone3"};
    static const char *const prefixes[] = {
        "std::",    "__gnu_cxx::", "core::", "alloc::", "<std::",       "<core::",
        "<alloc::", "__rust_",     "__rdl_", "__libc_", "operator new", "operator delete"};
    const char *qualified = past_return_type(name);

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (text_equals(name, names[i]))
            return true;
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (text_after(qualified, prefixes[i]) ||
            (!strchr(prefixes[i], ':') && text_after(name, prefixes[i])))
            return true;
    return false;
}

bool function_wraps_allocator(const char *bare_name)
{
    size_t length = strlen(bare_name);

    return (length >= 5 && strcasecmp(bare_name + length - 5, "alloc") == 0) ||
           strcasestr(bare_name, "malloc") || strcasestr(bare_name, "strdup") ||
           strcasestr(bare_name, "strndup") || strcasestr(bare_name, "memdup");
}
