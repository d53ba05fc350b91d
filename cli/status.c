#include "cli/status.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/render/printable.h"

enum { LONGEST_MESSAGE = 8192 };

void fail(const char *format, ...)
{
    static char message[LONGEST_MESSAGE]; // Not from the heap, which may be what ran out.
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s: ", program_invocation_short_name);
    printable_write(stderr, message);
    fputc('\n', stderr);
    exit(STATUS_BAD_INPUT);
}

int status_after_output(int status)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("cannot write standard output: %s", strerror(errno));
    return status;
}
