#include "base/suffixes.h"

#include "base/text.h"

#define CLONE_OPENING " [clone "

typedef struct {
    const char *mark; // One that ends in a dot needs a number. Any may have ".NUMBER" after it.
    unsigned kind;
    bool is_cut_in_baselines;
} Suffix;

static const Suffix suffixes[] = {
    {CLONE_OPENING, SUFFIX_CLONE, true},
    {".isra.", SUFFIX_CLONE, true},
    {".constprop.", SUFFIX_CLONE, true},
    {".part.", SUFFIX_PART, true},
    {".cold", SUFFIX_FRAGMENT, true},
    {".lto_priv.", SUFFIX_CLONE, true},
    {".llvm.", SUFFIX_CLONE, true},
    {".localalias", SUFFIX_CLONE, true},
    {"@", SUFFIX_VERSION, true},
    {".__uniq.", SUFFIX_CLONE, true},
    {".specialized.", SUFFIX_CLONE, false},
    {".argprom", SUFFIX_CLONE, false},
    {".argelim", SUFFIX_CLONE, false},
    {".retelim", SUFFIX_CLONE, false},
    {".__part.", SUFFIX_FRAGMENT, false}, // Clang's -fbasic-block-sections.
    {"._omp_fn.", SUFFIX_VARIANT, false},
    {".omp_outlined", SUFFIX_VARIANT, false},
    {".default", SUFFIX_VARIANT, false}, // This and the rest are from target_clones.
    {".avx*", SUFFIX_VARIANT, false},    // A star stands for the rest of a word.
    {".sse*", SUFFIX_VARIANT, false},
    {".ssse3", SUFFIX_VARIANT, false},
    {".fma", SUFFIX_VARIANT, false},
    {".popcnt", SUFFIX_VARIANT, false},
    {".arch_*", SUFFIX_VARIANT, false},
};

static const char *past_numbers(const char *text)
{
    while (*text == '.' && text_is_digit(text[1]))
        text = text_past(text + 1, TEXT_DIGITS);
    return text;
}

static const char *past_word(const char *text)
{
    while (text_is_name_character(*text))
        text++;
    return text;
}

static const char *past_mark(const char *text, const char *mark)
{
    for (; *mark && *mark != '*'; text++, mark++)
        if (*text != *mark)
            return NULL;
    if (*mark)
        return past_numbers(past_word(text));
    if (mark[-1] != '.')
        return past_numbers(text);

    const char *end = text_past(text, TEXT_DIGITS "ABCDEF"); // Some of LLVM's are hexadecimal.
    return end == text ? NULL : past_numbers(end);
}

static const char *past_dotted_suffix(const char *text, unsigned *kind)
{
    for (const Suffix *suffix = suffixes; suffix < suffixes + COUNT_OF(suffixes); suffix++) {
        const char *end = *suffix->mark == '.' ? past_mark(text, suffix->mark) : NULL;
        if (end) {
            *kind = suffix->kind;
            return end;
        }
    }
    return NULL;
}

// The number in "f.12" is a compiler's. Those in "python3.11" and "main.func1.2" are not.
static const char *past_bare_number(const char *name, const char *text)
{
    if (!text_is_digit(text[1]) || text_is_digit(text[-1]))
        return NULL;
    for (const char *earlier = text; earlier > name;)
        if (*--earlier == '.')
            return NULL;
    return text_past(text + 1, TEXT_DIGITS);
}

// The end of the suffix at TEXT, within NAME, or NULL if none starts there.
static const char *past_suffix(const char *name, const char *text, unsigned *kind)
{
    const char *rest;

    *kind = SUFFIX_CLONE;
    if (*text == '.')
        return (rest = past_dotted_suffix(text, kind)) ? rest : past_bare_number(name, text);
    if (*text == '\'') {
        *kind = SUFFIX_ORDINAL;
        return text_is_digit(text[1]) ? text_past(text + 1, TEXT_DIGITS) : NULL;
    }
    if (*text == '@') {
        *kind = text_after(text, "@plt") ? SUFFIX_STUB : SUFFIX_VERSION;
        for (rest = text + 1 + (text[1] == '@'); text_is_name_character(*rest) || *rest == '.';)
            rest++;
        return rest;
    }
    if (!(rest = text_after(text, CLONE_OPENING)))
        return NULL;
    past_dotted_suffix(rest, kind);
    rest = text_find(rest, " ]");
    return *rest == ']' ? rest + 1 : NULL;
}

const char *suffix_find(const char *name, unsigned kinds)
{
    const char *found = NULL;

    for (const char *next = name + (*name != '\0'); *next;) {
        unsigned kind;
        const char *end = past_suffix(name, next, &kind);
        if (!end)
            found = NULL;
        else if (!found && kind & kinds)
            found = next;
        next = end ? end : next + 1;
    }
    return found;
}

void suffix_cut(char *name, unsigned kinds)
{
    const char *suffix = suffix_find(name, kinds);

    if (suffix)
        name[suffix - name] = '\0';
}

// Baselines go by the marks alone, whatever follows them, and cut them in the table's order.
static size_t length_before(const char *name, size_t length, const char *mark)
{
    size_t mark_length = text_length(mark);

    for (size_t at = 1; at + mark_length <= length; at++) {
        size_t end = at + mark_length;
        if (text_after(name + at, mark) &&
            (*mark != '.' || end == length || !text_is_letter(name[end])))
            return at;
    }
    return length;
}

size_t suffix_baseline_length(const char *name)
{
    size_t length = text_length(name);

    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (suffixes[i].is_cut_in_baselines)
            length = length_before(name, length, suffixes[i].mark);
    return length;
}
