#include "cli/assembly/disassembler.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/process/plugin_folder.h"
#include "cli/process/spawn.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

// "    10fa:\tje     12a5 <main+0x1d5>". No other line has a tab after its first colon.
static void read_line(DecodedList *list, char *line)
{
    char *text;
    Decoded decoded = {.address = strtoull(line, &text, 16)};

    if (text == line || !text_after(text, ":\t"))
        return;
    text += strlen(":\t");

    char *end = text + strlen(text), *opening = strstr(text, " <");
    if (opening && end[-1] == '>') {
        decoded.symbol = word_part(opening + 2, (size_t)(end - opening) - strlen(" <>"));
        end = opening;
    }
    while (end > text && end[-1] == ' ')
        end--;
    for (char *tab; (tab = strchr(text, '\t'));)
        *tab = ' ';
    decoded.text = word_part(text, (size_t)(end - text));
    ARRAY_PUSH(*list, decoded);
}

void disassemble(DecodedList *list, const char *file, uint64_t start, uint64_t end, bool is_intel)
{
    TextList command = {0};
    int output;

    texts_push(&command, TEXTS(plugin_folder_carried("objdump"), "--disassemble",
                               "--disassemble-zeroes", "--wide", "--no-show-raw-insn",
                               word_format("--start-address=%s", text_hexadecimal(start).text),
                               word_format("--stop-address=%s", text_hexadecimal(end).text)));
    if (is_intel)
        ARRAY_PUSH(command, "--disassembler-options=intel");
    ARRAY_PUSH(command,
               *file == '/' ? file : word_format("./%s", file)); // No option, and no "@FILE".
    ARRAY_PUSH(command, NULL);

    pid_t pid = spawn_piped(&(Helper){command.items, .errors = SPAWN_OUR_ERRORS}, &output);
    if (pid < 0)
        fail("--assembly takes objdump, which cannot be run: %s (install the package binutils)",
             strerror(errno));
    char *text = files_read(word_format("/dev/fd/%d", output), NULL), *rest = text;
    close(output);
    if (spawn_wait(pid) != 0 || !text)
        fail("%s: objdump cannot disassemble it; for another processor's code, install "
             "binutils-multiarch",
             file);
    for (char *line; (line = files_next_line(&rest));)
        read_line(list, line);
    host_free(text);
    ARRAY_FREE(command);
}
