// libiberty does the work. This bounds what a small symbol can grow into.
#include <ctype.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

// Or libiberty.h declares a basename that clashes with glibc's.
#define HAVE_DECL_BASENAME 1
#include <libiberty/demangle.h>

#include "base/demangle.h"
#include "base/host.h"
#include "base/text.h"

// Back references let a name double with every few bytes of its symbol. The demanglers also take
// stack in proportion to the symbol.
enum { LONGEST_SYMBOL = 16 * 1024, LONGEST_NAME = 64 * 1024 };

_Static_assert(DEMANGLE_PARAMETERS == DMGL_PARAMS && DEMANGLE_QUALIFIERS == DMGL_ANSI &&
                   DEMANGLE_VERBOSE == DMGL_VERBOSE && DEMANGLE_D == DMGL_DLANG &&
                   DEMANGLE_ANY_LENGTH == DMGL_NO_RECURSE_LIMIT,
               "base/demangle.h has libiberty's flags");

typedef int Demangler(const char *symbol, int options, demangle_callbackref emit, void *output);

typedef struct {
    jmp_buf overflow;
    size_t length;
    char text[LONGEST_NAME];
} Output;

// These take the place of libiberty's, which would exit with the status of a failed gate.
void *xmalloc(size_t size)
{
    return host_alloc(size);
}

void *xrealloc(void *block, size_t size)
{
    return host_resize(block, size);
}

static void append(const char *text, size_t length, void *opaque)
{
    Output *output = opaque;

    if (!length) // Then TEXT may be NULL.
        return;
    if (length >= LONGEST_NAME - output->length)
        longjmp(output->overflow, 1);
    memcpy(output->text + output->length, text, length);
    output->length += length;
}

static char *run_demangler(Demangler *demangler, const char *symbol, int options)
{
    static Output output;

    output.length = 0;
    if (setjmp(output.overflow))
        return NULL;
    if (!demangler(symbol, options, append, &output))
        return NULL;
    output.text[output.length] = '\0';
    return text_join(output.text, NULL);
}

// TEXT follows a "Q". The distance is in base 26, with its last digit in lower case. What it leads
// to is a name if that starts with a digit.
static bool refers_to_type(const char *symbol, const char *text)
{
    size_t place = (size_t)(text - 1 - symbol), distance = 0;

    for (; isupper((unsigned char)*text) && distance <= place; text++)
        distance = distance * 26 + (size_t)(*text - 'A');
    if (!islower((unsigned char)*text))
        return false;
    distance = distance * 26 + (size_t)(*text - 'a');
    return distance <= place && !isdigit((unsigned char)symbol[place - distance]);
}

// D's demangler cannot be interrupted, so it gets only what cannot grow too far. At worst, every
// three references to types make a name three times as long.
static char *demangle_d(const char *symbol, int flags)
{
    const double most_growth = 1.45, most_work = 1 << 26;
    double work = (double)strlen(symbol);

    for (const char *next = symbol; (next = strchr(next, 'Q')) && work <= most_work;)
        if (refers_to_type(symbol, ++next))
            work *= most_growth;

    char *name = work <= most_work ? dlang_demangle(symbol, flags) : NULL;
    if (name && strlen(name) < LONGEST_NAME)
        return name;
    free(name);
    return NULL;
}

char *host_demangle(const char *symbol, Mangling mangling, int flags)
{
    if (strlen(symbol) > LONGEST_SYMBOL)
        return NULL;
    if (mangling == MANGLED_BY_D)
        return demangle_d(symbol, flags);
    return run_demangler(mangling == MANGLED_BY_RUST ? rust_demangle_callback
                                                     : cplus_demangle_v3_callback,
                         symbol, flags);
}
