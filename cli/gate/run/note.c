// The role's letter, then each text with a zero byte after it.
#include "cli/gate/run/note.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/support/files.h"
#include "cli/support/status.h"
#include "cli/support/words.h"

const char *note_stem(const char *folder, int pid, unsigned image)
{
    return word_format("%s/%010d-%u", folder, pid, image);
}

const char *note_write(const char *folder, const Note *note)
{
    for (unsigned image = 0;; image++) {
        const char *stem = note_stem(folder, getpid(), image);
        FILE *out = fopen(word_format("%s" NOTE_SUFFIX, stem), "wxe");
        if (!out && errno == EEXIST)
            continue;
        if (out) {
            fprintf(out, "%c%s%c%s%c%s%c", note->role, note->name, '\0', note->path, '\0',
                    note->passed_over, '\0');
            ARRAY_FOR_EACH (argument, note->command)
                fprintf(out, "%s%c", *argument, '\0');
        }
        if (!out || ferror(out) | fclose(out))
            fail("cannot write in %s: %s", folder, strerror(errno));
        return stem;
    }
}

Note note_read(const char *stem)
{
    size_t size = 0, count = 0;
    char *text = files_read(word_format("%s" NOTE_SUFFIX, stem), &size);
    Note note = {0};
    const char **fields[] = {&note.name, &note.path, &note.passed_over};

    for (size_t at = 1; text && at < size; at += strlen(text + at) + 1) {
        if (count < COUNT_OF(fields))
            *fields[count++] = word(text + at);
        else
            ARRAY_PUSH(note.command, word(text + at));
    }
    if (count == COUNT_OF(fields))
        note.role = (Role)*text;
    else
        note.name = NULL;
    host_free(text);
    return note;
}
