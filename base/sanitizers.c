// A static runtime that was stripped has no symbol of its own left, but its assertions still name
// their source files, such as asan_interceptors.cpp.
#include "base/sanitizers.h"

#include "base/text.h"

static const Sanitizer sanitizers[] = {
    {"AddressSanitizer", "address", "asan"},       {"ThreadSanitizer", "thread", "tsan"},
    {"MemorySanitizer", "memory", "msan"},         {"LeakSanitizer", "leak", "lsan"},
    {"HWAddressSanitizer", "hwaddress", "hwasan"},
};

static bool starts_with(const char *bytes, const char *end, const char *text)
{
    while (*text && bytes < end && *bytes == *text)
        bytes++, text++;
    return !*text;
}

static const Sanitizer *sanitizer_of_file(const char *name, const char *end)
{
    for (const Sanitizer *each = sanitizers; each < sanitizers + COUNT_OF(sanitizers); each++)
        if (starts_with(name, end, each->stem) &&
            starts_with(name + text_length(each->stem), end, "_interceptors"))
            return each;
    return NULL;
}

const Sanitizer *sanitizer_in(const char *constants, size_t size)
{
    const char *end = constants + size;
    const Sanitizer *found = NULL;
    bool reads_options = false;

    for (const char *next = constants; next < end; next++) {
        if (*next != '/')
            continue;
        reads_options |= starts_with(next, end, SANITIZER_FIRST_FILE);
        found = found ? found : sanitizer_of_file(next + 1, end);
    }
    return reads_options ? found : NULL;
}
