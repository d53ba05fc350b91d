// Leaves template arguments, or the signature, out of a demangled C++, Rust or D name.
#include <ctype.h>
#include <string.h>

#include "base/host.h"
#include "base/text.h"
#include "cli/names/name_styles.h"

#define ELLIPSIS "..."

enum { RUST_HASH_LENGTH = sizeof "::h0123456789abcdef" - 1 };

static bool is_name_character(char character)
{
    return isalnum((unsigned char)character) || character == '_' || character & 0x80;
}

// The length of what starts at TEXT, within NAME: an operator's name, an arrow or one character.
static size_t token_length(const char *name, const char *text)
{
    static const char *const signs[] = {"<=>", "<<=", ">>=", "->*", "<<", ">>",
                                        "<=",  ">=",  "->",  "<",   ">"};
    const char *sign = text_after(text, "operator");

    if (sign && (text == name || !is_name_character(text[-1])))
        for (size_t i = 0; i < COUNT_OF(signs); i++)
            if (text_after(sign, signs[i])) // A space keeps "operator<< <T>" from reading as "<<<".
                return (size_t)(sign - text) + strlen(signs[i]);
    return text_after(text, "->") ? 2 : 1;
}

// "vector<", "f::<", "operator<< <", "operator()<" and D's "map!(", but not Rust's "<T as Trait>"
// and "path::<impl Trait for T>".
static bool opens_arguments(const char *name, const char *text, bool follows_operator)
{
    if (text == name)
        return false;
    if (*text == '(')
        return text[-1] == '!' && text - 1 > name && is_name_character(text[-2]);
    if (*text != '<' || text_after(text, "<impl "))
        return false;
    return follows_operator || !strchr(" <(&[,", text[-1]);
}

// The bracket that closes the one at OPEN, or NULL. Within parentheses, < and > may be operators.
static const char *closing_bracket(const char *name, const char *open)
{
    size_t angles = 0, parentheses = 0;

    for (const char *next = open; *next; next += token_length(name, next)) {
        if (*next == '(')
            parentheses++;
        else if (*next == ')' && !parentheses--)
            return NULL;
        else if (!parentheses && (*next == '<' || *next == '>'))
            angles += *next == '<' ? 1 : SIZE_MAX;
        if (!angles && !parentheses)
            return next;
    }
    return NULL;
}

// The end of an argument at TEXT that the C++ library's containers have by default, or NULL.
static const char *past_usual_argument(const char *name, const char *text)
{
    static const char *const usual[] = {"allocator", "char_traits", "default_delete",
                                        "equal_to",  "hash",        "less"};
    const char *rest = text_after(text, ", std::");

    for (size_t i = 0; rest && i < COUNT_OF(usual); i++) {
        const char *open = text_after(rest, usual[i]);
        const char *close = open && *open == '<' ? closing_bracket(name, open) : NULL;
        if (close && (close[1] == ',' || text_after(close, "> >")))
            return close + (close[1] == ',' ? 1 : 2);
    }
    return NULL;
}

static size_t length_without_rust_hash(const char *name)
{
    size_t length = strlen(name);
    const char *digits =
        length > RUST_HASH_LENGTH ? text_after(name + length - RUST_HASH_LENGTH, "::h") : NULL;

    return digits && !digits[strspn(digits, "0123456789abcdef")] ? length - RUST_HASH_LENGTH
                                                                 : length;
}

char *name_shortened(const char *name, size_t depth)
{
    enum { DEEPEST = 8 };
    const char *end = name + length_without_rust_hash(name);
    const char *kept_ends[DEEPEST]; // Of the lists that the scan is in.
    char *result = host_alloc((size_t)(end - name) + 1), *out = result;
    size_t level = 0;
    bool follows_operator = false, is_balanced = true;

    for (const char *next = name; next < end;) {
        size_t length = token_length(name, next);
        const char *close = NULL;
        if (level && next >= kept_ends[level - 1])
            level--;
        const char *past = level && is_balanced ? past_usual_argument(name, next) : NULL;
        if (past) {
            next = past;
            continue;
        }
        if (is_balanced && opens_arguments(name, next, follows_operator))
            is_balanced = (close = closing_bracket(name, next)) != NULL;
        follows_operator = length > 2 || (follows_operator && *next == ' ');

        if (close && level < min_u64(depth, DEEPEST)) {
            kept_ends[level++] = close;
        } else if (close && (size_t)(close - next) > strlen(ELLIPSIS)) {
            *out++ = *next;
            out = stpcpy(out, ELLIPSIS);
            next = close;
        }
        out = mempcpy(out, next, length);
        next += length;
    }
    return result;
}

// "operator new" and "operator char const*" run up to their parameters.
static const char *past_operator(const char *name, const char *text)
{
    const char *rest = text_after(text, "operator");

    if (!rest || is_name_character(*rest) || (text > name && is_name_character(text[-1])))
        return NULL;
    return text_after(rest, "()") ? rest + 2 : strchrnul(rest, '(');
}

char *name_without_signature(const char *name)
{
    const char *start = name, *next = name, *past;

    while (*next) {
        bool is_bracket = *next == '(' || *next == '<';
        const char *close = is_bracket ? closing_bracket(name, next) : NULL;
        if (is_bracket && !close)
            return text_join(name, NULL);
        if (close && *next == '(' && next > name && close[1] != ':' &&
            !text_after(close, ") const::"))
            break;
        if (*next == '{' || *next == '[') // "{lambda(int)#1}", "[abi:cxx11]"
            next = strchrnul(next, *next == '{' ? '}' : ']');
        else if (close)
            next = text_after(close, ") const::") ? close + strlen(") const") : close + 1;
        else if ((past = past_operator(name, next)))
            next = past;
        else if (*next++ == ' ')
            start = next;
    }
    if (!*next) // Without parameters it has no return type either, as with "D main".
        start = name;
    return memcpy(host_alloc((size_t)(next - start) + 1), start, (size_t)(next - start));
}
