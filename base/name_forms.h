// The forms in which a user may give the name of a function: as any view prints it, and without
// the parts that are tiresome to type. The options of the utility and of the plugins share them.
#pragma once

#include "base/compiler.h"

typedef bool NameTest(const char *form, const void *context);

// Whether a form of NAME passes TEST. A mangled name is not demangled here.
bool name_has_form(const char *name, NameTest *test, const void *context);

// False if no form of NAME can be TEXT, or match it with * and ? as wildcards. A template's name
// has a hundred forms, and this spares making them.
bool name_may_fit(const char *name, const char *text);

// Whether TEXT is a form of NAME.
bool name_goes_by(const char *name, const char *text);
