#include "plugin/patterns.h"

#include "base/demangle.h"
#include "base/host.h"
#include "base/name_forms.h"
#include "base/suffixes.h"
#include "base/text.h"
#include "plugin/core_private.h"
#include "plugin/symbols.h"

struct Pattern {
    const char *name;
    const char *place; // NULL if none was given.

    // "f(char*)" must not also select "f(char**)", as it would with a wildcard.
    bool may_hold_pointer;
    bool is_a_name;
    UInt searched_generation; // Of the debug information, when is_a_name was last found false.
};

// The last " (PLACE)" of TEXT, or NULL. Those of "f(int (*)(char))" and "void (anonymous
// namespace)::f()" do not close at the end.
static const char *start_of_place(const char *text)
{
    size_t length = text_length(text), depth = 0;

    if (!length || text[length - 1] != ')')
        return NULL;
    for (const char *at = text + length - 1; at > text + 1; at--) {
        depth += *at == ')';
        if (*at == '(' && !--depth)
            return at[-1] == ' ' ? at - 1 : NULL;
    }
    return NULL;
}

// The number of a namesake changes with the build, and with the reader, so "f'2" stands for any of
// them.
Pattern *pattern_new(const char *text)
{
    Pattern *pattern = host_alloc(sizeof *pattern);
    const char *place = start_of_place(text);
    char *name = text_copy(text, place ? (size_t)(place - text) : text_length(text));
    const char *ordinal = suffix_find(name, SUFFIX_ORDINAL);

    if (ordinal)
        name[ordinal - name] = '\0';
    pattern->name = name;
    pattern->place = place ? text_copy(place + 2, text_length(place + 2) - 1) : NULL;
    pattern->may_hold_pointer =
        *text_find(text_find(name, "(<"), "*") || VG_(strstr)(name, "operator");
    return pattern;
}

static bool symbol_goes_by(const char *symbol, const char *text)
{
    char *plain = name_demangled(symbol), *hashed = name_demangled_with_hashes(symbol);
    bool goes_by =
        name_goes_by(symbol, text) || name_goes_by(plain, text) || name_goes_by(hashed, text);

    host_free(hashed);
    host_free(plain);
    return goes_by;
}

static bool has_symbol_named(const DebugInfo *object, const char *text)
{
    bool found = false;

    for (Int i = 0; !found && i < VG_(DebugInfo_syms_howmany)(object); i++) {
        const HChar *symbol;
        Bool is_code;
        VG_(DebugInfo_syms_getidx)(object, i, NULL, NULL, &symbol, NULL, &is_code, NULL, NULL);
        char *name = is_code ? name_demangled(symbol) : NULL;
        found = name && name_goes_by(name, text);
        host_free(name);
    }
    return found;
}

static bool is_a_name(Pattern *pattern)
{
    if (!pattern->may_hold_pointer || pattern->searched_generation == VG_(debuginfo_generation)())
        return pattern->is_a_name;
    pattern->searched_generation = VG_(debuginfo_generation)();
    for (const DebugInfo *object = NULL;
         !pattern->is_a_name && (object = VG_(next_DebugInfo)(object));)
        pattern->is_a_name = has_symbol_named(object, pattern->name);
    return pattern->is_a_name;
}

static bool fits_wildcards(const char *form, const void *pattern)
{
    return VG_(string_match)(pattern, form);
}

static bool has_fitting_form(const char *name, const char *pattern)
{
    return name_may_fit(name, pattern) && name_has_form(name, fits_wildcards, pattern);
}

// A wildcard would match mangled names and hashes by chance: "*v" most of C++, say.
static bool matches_by_wildcards(const char *pattern, const char *name, const char *symbol)
{
    char *plain = name_demangled(symbol);
    bool is_mangled = pattern[0] == '_' && text_has("ZRD", pattern[1]);
    bool matches = has_fitting_form(name, pattern) || has_fitting_form(plain, pattern) ||
                   (is_mangled && has_fitting_form(symbol, pattern));

    host_free(plain);
    return matches;
}

// What follows PATH, or its base name, in PLACE. NULL if PLACE starts with neither.
static const char *past_path(const char *place, const char *path)
{
    const char *rest = text_after(place, path);

    return rest ? rest : text_after(place, VG_(basename)(path));
}

// A place is "FILE" or "OBJECT", "FILE in OBJECT", or either of the first two and ", SYMBOL".
static bool is_in_place(const char *place, Addr start, const char *symbol)
{
    const char *object = symbols_object_path(start);
    const char *paths[] = {symbols_home(symbols_function_at(start)).file->text,
                           symbols_source_line(start).file->text, object};

    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const char *rest = past_path(place, paths[i]), *detail;
        if (rest &&
            (!*rest || ((detail = text_after(rest, " in ")) && text_equals(detail, object)) ||
             ((detail = text_after(rest, ", ")) && text_equals(detail, symbol))))
            return true;
    }
    return false;
}

// callcount calls code without a symbol "libc.so.6+0x1ab70", by its address as linked.
static bool names_address(const char *text, Addr address)
{
    const char *path = symbols_object_path(address);
    const char *offset = text_after(text, VG_(basename)(path));
    const DebugInfo *object = NULL;

    if (!offset || *offset != '+')
        return false;
    do // The core finds an object by an address only within .text.
        object = VG_(next_DebugInfo)(object);
    while (object && !text_equals(VG_(DebugInfo_get_filename)(object), path));
    Addr bias = object ? (Addr)VG_(DebugInfo_get_text_bias)(object) : 0;
    return text_equals(offset + 1, text_hexadecimal(address - bias).text);
}

bool pattern_selects(Pattern *pattern, Addr address)
{
    Addr start = symbols_function_start(address);

    if (start != address)
        return !start && names_address(pattern->name, address);

    const char *name = symbols_function_name(start)->text, *symbol = symbols_mangled_name(start);
    bool is_named = name_goes_by(name, pattern->name) || symbol_goes_by(symbol, pattern->name) ||
                    (*text_find(pattern->name, "*?") &&
                     matches_by_wildcards(pattern->name, name, symbol) && !is_a_name(pattern));
    return is_named && (!pattern->place || is_in_place(pattern->place, start, symbol));
}
