// The core has a copy of libiberty's demanglers, and does not use all of it.
#include "base/array.h"
#include "base/demangle.h"
#include "base/names.h"
#include "base/text.h"
#include "plugin/core_private.h"

// The demanglers take up to 100 bytes of stack for each of the symbol, and a tool has 1 MB.
enum { LONGEST_SYMBOL = 4 * 1024 };

typedef ARRAY(char) Output;

static void append(const HChar *text, SizeT length, void *opaque)
{
    Output *output = opaque;

    for (size_t i = 0; i < length; i++)
        ARRAY_PUSH(*output, text[i]);
}

// D's demangler allocates in an arena whose number is private, so its result cannot be freed. It is
// kept, and each symbol pays once.
static char *demangle_d(const char *symbol, int flags)
{
    static NameTable symbols;
    static Map results;
    uint32_t id = names_intern(&symbols, symbol)->id;
    char *name = map_get(&results, id, 0);

    if (!name && (name = dlang_demangle(symbol, flags)))
        map_put(&results, id, 0, name);
    return name ? text_join(name, NULL) : NULL;
}

char *host_demangle(const char *symbol, Mangling mangling, int flags)
{
    Output output = {0};

    if (text_length(symbol) > LONGEST_SYMBOL)
        return NULL;
    if (mangling == MANGLED_BY_D)
        return demangle_d(symbol, flags);
    if (mangling == MANGLED_BY_RUST ? rust_demangle_callback(symbol, flags, append, &output)
                                    : cplus_demangle_v3_callback(symbol, flags, append, &output))
        ARRAY_PUSH(output, '\0');
    else
        ARRAY_FREE(output);
    return output.items;
}
