#include "cli/support/status.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/support/printable.h"

enum { LONGEST_MESSAGE = 8192 };

__attribute__((format(printf, 2, 0))) static void say(const char *lead, const char *format,
                                                      va_list arguments)
{
    static char message[LONGEST_MESSAGE]; // Not from the heap, which may be what ran out.

    vsnprintf(message, sizeof message, format, arguments);
    fprintf(stderr, "%s: %s", program_invocation_short_name, lead);
    printable_write_line(stderr, message);
}

void fail(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    say("", format, arguments);
    va_end(arguments);
    exit(STATUS_BAD_INPUT);
}

void fail_for_lack_of_memory(void)
{
    fail("out of memory");
}

void fail_if_memory_ran_out(void)
{
    if (errno == ENOMEM)
        fail_for_lack_of_memory();
}

void give_warning(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    say("warning: ", format, arguments);
    va_end(arguments);
}

int status_after_output(int status)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("cannot write standard output: %s", strerror(errno));
    return status;
}
