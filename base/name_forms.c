// A form is what is left of a name after any choice of the steps below, taken in their order.
#include "base/name_forms.h"

#include "base/host.h"
#include "base/short_names.h"
#include "base/suffixes.h"
#include "base/text.h"

// No compiler adds more. The limit keeps the number of forms small whatever a file holds.
enum { MOST_SUFFIXES = 8 };

typedef enum {
    STEP_SUFFIXES,
    STEP_HASHES,
    STEP_ARGUMENTS,
    STEP_TAGS,
    STEP_SIGNATURE,
    STEP_COUNT
} Step;

// Leaves COUNT suffixes. NULL if NAME has no more than that.
static char *with_suffixes(const char *name, size_t count)
{
    const char *end = suffix_find(name, SUFFIX_ANY);

    for (; end && count; count--)
        end = suffix_find(end, SUFFIX_ANY);
    return end ? text_copy(name, (size_t)(end - name)) : NULL;
}

static char *bare_name(const char *name)
{
    char *with_arguments = name_without_signature(name);
    char *bare = name_without_own_arguments(with_arguments);

    host_free(with_arguments);
    return bare;
}

// One of the ways to take STEP, for host_free. NULL if there are not that many.
static char *reduced(const char *name, Step step, size_t way)
{
    static char *(*const signatures[])(const char *) = {
        name_without_signature, bare_name, name_without_return_type, name_with_elided_signature};

    switch (step) {
    case STEP_SUFFIXES:
        return way < MOST_SUFFIXES ? with_suffixes(name, way) : NULL;
    case STEP_HASHES:
        return way ? NULL : name_without_hashes(name);
    case STEP_ARGUMENTS:
        return way <= MOST_TEMPLATE_LEVELS && *text_find(name, "<!") ? name_shortened(name, way)
                                                                     : NULL;
    case STEP_TAGS:
        return way ? NULL : name_without_abi_tags(name);
    default:
        return way < COUNT_OF(signatures) ? signatures[way](name) : NULL;
    }
}

static bool has_form_from(const char *name, Step step, NameTest *test, const void *context)
{
    if (step == STEP_COUNT)
        return test(name, context);

    bool found = has_form_from(name, step + 1, test, context);
    char *form;
    for (size_t way = 0; !found && (form = reduced(name, step, way)); way++) {
        found = !text_equals(form, name) && has_form_from(form, step + 1, test, context);
        host_free(form);
    }
    return found;
}

bool name_has_form(const char *name, NameTest *test, const void *context)
{
    return has_form_from(name, 0, test, context);
}

// No step joins two words or makes one up, so each word of TEXT must occur in NAME, in that order.
bool name_may_fit(const char *name, const char *text)
{
    while (*text) {
        size_t length = 0, matched = 0;
        while (text_is_name_character(text[length]))
            length++;
        while (matched < length) {
            if (!name[matched])
                return false;
            bool goes_on = name[matched] == text[matched];
            name += !goes_on;
            matched = goes_on ? matched + 1 : 0;
        }
        name += length;
        text += length ? length : 1;
    }
    return true;
}

static bool is_text(const char *form, const void *text)
{
    return text_equals(form, text);
}

bool name_goes_by(const char *name, const char *text)
{
    return name_may_fit(name, text) && name_has_form(name, is_text, text);
}
