#include "base/demangle.h"

#include "base/host.h"
#include "base/text.h"

// NULL unless SYMBOL is mangled. Rust's older symbols are valid C++ ones too, so Rust comes first.
static char *demangle_symbol(const char *symbol, int rust_flags)
{
    if (symbol[1] == 'D')
        return host_demangle(symbol, MANGLED_BY_D, DEMANGLE_D);

    char *name = host_demangle(symbol, MANGLED_BY_RUST, rust_flags);
    if (name || symbol[1] != 'Z')
        return name;
    return host_demangle(symbol, MANGLED_BY_CXX,
                         DEMANGLE_PARAMETERS | DEMANGLE_QUALIFIERS | DEMANGLE_ANY_LENGTH);
}

static char *demangle_up_to(const char *name, const char *end, int rust_flags)
{
    char *symbol = text_copy(name, (size_t)(end - name));
    char *stem = demangle_symbol(symbol, rust_flags);
    char *whole = stem ? text_join(stem, end, NULL) : NULL;

    host_free(stem);
    host_free(symbol);
    return whole;
}

static char *demangled(const char *name, int rust_flags)
{
    char *result = NULL;

    if (name[0] == '_' && text_has("ZRD", name[1])) {
        const char *end = text_find(name, "@'+ "), *before_clone = text_find(name, "@'+ .");
        result = demangle_up_to(name, end, rust_flags);
        if (!result && before_clone < end)
            result = demangle_up_to(name, before_clone, rust_flags);
    }
    return result ? result : text_join(name, NULL);
}

char *name_demangled(const char *name)
{
    return demangled(name, 0);
}

char *name_demangled_with_hashes(const char *name)
{
    return demangled(name, DEMANGLE_VERBOSE);
}
