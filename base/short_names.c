#include "base/short_names.h"

#include "base/host.h"
#include "base/text.h"

#define ELLIPSIS "..."

// A crate's hash is as long as a symbol's, but loses its leading zeros.
enum { RUST_HASH_LENGTH = sizeof "::h0123456789abcdef" - 1, FEWEST_CRATE_HASH_DIGITS = 8 };

// The length of what starts at TEXT, within NAME: an operator's name, an arrow or one character.
static size_t token_length(const char *name, const char *text)
{
    static const char *const signs[] = {"<=>", "<<=", ">>=", "->*", "<<", ">>",
                                        "<=",  ">=",  "->",  "<",   ">"};
    const char *sign = text_after(text, "operator");

    if (sign && (text == name || !text_is_name_character(text[-1])))
        for (size_t i = 0; i < COUNT_OF(signs); i++)
            if (text_after(sign, signs[i])) // A space keeps "operator<< <T>" from reading as "<<<".
                return (size_t)(sign - text) + text_length(signs[i]);
    return text_after(text, "->") ? 2 : 1;
}

// "vector<", "f::<", "operator<< <", "operator()<" and D's "map!(", but not Rust's "<T as Trait>"
// and "path::<impl Trait for T>".
static bool opens_arguments(const char *name, const char *text, bool follows_operator)
{
    if (text == name)
        return false;
    if (*text == '(')
        return text[-1] == '!' && text - 1 > name && text_is_name_character(text[-2]);
    if (*text != '<' || text_after(text, "<impl "))
        return false;
    return follows_operator || !text_has(" <(&[,", text[-1]);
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
    size_t length = text_length(name);
    const char *digits =
        length > RUST_HASH_LENGTH ? text_after(name + length - RUST_HASH_LENGTH, "::h") : NULL;

    return digits && !*text_past(digits, TEXT_HEX_DIGITS) ? length - RUST_HASH_LENGTH : length;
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
        } else if (close && (size_t)(close - next) > text_length(ELLIPSIS)) {
            *out++ = *next;
            __builtin_memcpy(out, ELLIPSIS, sizeof ELLIPSIS - 1);
            out += sizeof ELLIPSIS - 1;
            next = close;
        }
        while (length--)
            *out++ = *next++;
    }
    return result;
}

// "operator new" and "operator char const*" run up to their parameters.
static const char *past_operator(const char *name, const char *text)
{
    const char *rest = text_after(text, "operator");

    if (!rest || text_is_name_character(*rest) || (text > name && text_is_name_character(text[-1])))
        return NULL;
    return text_after(rest, "()") ? rest + 2 : text_find(rest, "(");
}

typedef struct {
    const char *start, *end;
} Span;

// What stands between the return type and the parameters.
static Span span_of_name(const char *name)
{
    const char *start = name, *next = name, *past;

    while (*next) {
        bool is_bracket = *next == '(' || *next == '<';
        const char *close = is_bracket ? closing_bracket(name, next) : NULL;
        if (is_bracket && !close)
            return (Span){name, name + text_length(name)};
        if (close && *next == '(' && next > name && close[1] != ':' &&
            !text_after(close, ") const::"))
            break;
        if (*next == '{' || *next == '[') // "{lambda(int)#1}", "[abi:cxx11]"
            next = text_find(next, *next == '{' ? "}" : "]");
        else if (close)
            next = text_after(close, ") const::") ? close + text_length(") const") : close + 1;
        else if ((past = past_operator(name, next)))
            next = past;
        else if (*next++ == ' ')
            start = next;
    }
    // Without parameters there is no return type either, as with "D main" and "f (app.py:4)".
    if (!*next || start == next)
        return (Span){name, next + text_length(next)};
    return (Span){start, next};
}

char *name_without_signature(const char *name)
{
    Span span = span_of_name(name);

    return text_copy(span.start, (size_t)(span.end - span.start));
}

char *name_with_elided_signature(const char *name)
{
    char *bare = name_without_signature(name);
    char *elided = text_join(bare, text_equals(bare, name) ? "" : "(" ELLIPSIS ")", NULL);

    host_free(bare);
    return elided;
}

char *name_without_return_type(const char *name)
{
    return text_join(span_of_name(name).start, NULL);
}

// Rust writes "f::<u8>".
char *name_without_own_arguments(const char *name)
{
    for (const char *next = name; *next; next += token_length(name, next)) {
        if (*next != '<')
            continue;
        const char *open = next;
        if (!(next = closing_bracket(name, open)))
            break;
        if (next[1] || open == name)
            continue;
        while (open > name && text_has(": ", open[-1]))
            open--;
        return text_copy(name, (size_t)(open - name));
    }
    return text_join(name, NULL);
}

// Leaves out, up to END, what PAST passes over. PAST returns NULL where nothing is to go.
static char *without(const char *name, const char *end, const char *(*past)(const char *text))
{
    char *result = host_alloc((size_t)(end - name) + 1), *out = result;

    while (name < end) {
        const char *rest = *name == '[' ? past(name) : NULL;
        if (rest)
            name = rest;
        else
            *out++ = *name++;
    }
    return result;
}

static const char *past_abi_tag(const char *text)
{
    const char *close = text_after(text, "[abi:") ? text_find(text + 1, "[]") : "";

    return *close == ']' ? close + 1 : NULL;
}

char *name_without_abi_tags(const char *name)
{
    return without(name, name + text_length(name), past_abi_tag);
}

static const char *past_crate_hash(const char *text)
{
    const char *close = text_past(text + 1, TEXT_HEX_DIGITS);

    return close - text > FEWEST_CRATE_HASH_DIGITS && text_after(close, "]::") ? close + 1 : NULL;
}

char *name_without_hashes(const char *name)
{
    return without(name, name + length_without_rust_hash(name), past_crate_hash);
}
