// libFuzzer's entry. It runs the commands of the target $FUZZ_TARGET on each input, in the current
// folder. docs/contributing.md describes a target's file.
#pragma clang section data = "" bss = ""

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/support/files.h"
#include "cli/support/status.h"
#include "tests/fuzz/process.h"
#include "tests/fuzz/reader.h"

enum { LONGEST_COMMAND = 512, MOST_WORDS = 32 };

Main grindkit_main, inspector_main;

static Main *program_named(const char *name)
{
    if (text_equals(name, "elf-inspector"))
        return inspector_main;
    return text_equals(name, "reader") ? reader_main : grindkit_main;
}

static int run_command(const char *line)
{
    char text[LONGEST_COMMAND], *words[MOST_WORDS] = {0}, *rest = text;
    int count = 0;

    snprintf(text, sizeof text, "%.*s", (int)strcspn(line, "\n"), line);
    while (rest && count < MOST_WORDS - 1)
        words[count++] = strsep(&rest, " ");
    return process_run(program_named(words[0]), count, words);
}

static const char *commands(void)
{
    static const char *text;
    size_t size;

    if (!text && (!getenv("FUZZ_TARGET") || !(text = files_read(getenv("FUZZ_TARGET"), &size))))
        fail("FUZZ_TARGET must name a file of tests/fuzz/targets");
    return text;
}

static void save_input(const uint8_t *bytes, size_t size)
{
    remove("input"); // Some file systems write a file out when it is emptied.
    FILE *out = fopen("input", "w");

    if (!out || fwrite(bytes, 1, size, out) != size || fclose(out) != 0)
        fail("cannot write the input");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    int status = STATUS_SUCCESS;
    bool is_first = true;

    save_input(bytes, size);
    for (const char *line = commands(); *line; line = strchr(line, '\n') + 1) {
        const char *sequel = text_after(line, "&& ");
        if (*line == '#' || (sequel && status != STATUS_SUCCESS))
            continue;
        status = run_command(sequel ? sequel : line);
        if (status > STATUS_INCONCLUSIVE || (sequel && status == STATUS_BAD_INPUT))
            abort();
        if (is_first && status == STATUS_BAD_INPUT)
            break;
        is_first = false;
    }
    return 0;
}
