#include "cli/process/executable.h"

#include "grindkit_config.h"

#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/static_data.h"
#include "base/text.h"
#include "cli/process/processor.h"
#include "cli/support/files.h"
#include "cli/support/words.h"

enum { LONGEST_SCRIPT_LINE = 256, MOST_INTERPRETERS = 4, CARGO_HASH_DIGITS = 16 };

static void inspect_segments(Executable *executable, int fd, const Elf64_Ehdr *header)
{
    Elf64_Phdr segment;

    executable->is_static = true;
    for (size_t i = 0; i < header->e_phnum; i++) {
        if (pread(fd, &segment, sizeof segment, (off_t)(header->e_phoff + i * sizeof segment)) !=
            sizeof segment)
            return;
        executable->is_static &= segment.p_type != PT_INTERP;
        if (segment.p_type != PT_LOAD)
            continue;
        executable->image_size += segment.p_memsz;
        executable->covers_plugin |= SEGMENT_COVERS_PLUGIN(header, &segment);
    }
}

// Returns the interpreter of a script, and otherwise NULL.
static const char *inspect(Executable *executable)
{
    union {
        char text[LONGEST_SCRIPT_LINE + 1];
        Elf64_Ehdr header;
    } start = {{0}};
    int fd = open(executable->binary, O_RDONLY | O_CLOEXEC);
    const char *interpreter = NULL;

    if (fd < 0)
        return NULL;
    if (read(fd, start.text, LONGEST_SCRIPT_LINE) > 0 && text_after(start.text, ELFMAG)) {
        executable->is_supported = start.header.e_ident[EI_CLASS] == ELFCLASS64 &&
                                   start.header.e_machine == processor.elf_machine;
        executable->is_foreign = !executable->is_supported;
        executable->is_32_bit = start.header.e_machine == processor.elf_machine_of_32_bits;
        if (executable->is_supported)
            inspect_segments(executable, fd, &start.header);
    } else if (text_after(start.text, "#!")) {
        const char *name = start.text + 2 + strspn(start.text + 2, " \t");
        interpreter = word_part(name, strcspn(name, " \t\n"));
    } else {
        interpreter = word("/bin/sh");
    }
    close(fd);
    return interpreter;
}

Executable executable_at(const char *path)
{
    Executable executable = {word(path), .binary = word(path)};
    const char *interpreter;

    for (int i = 0; i <= MOST_INTERPRETERS && (interpreter = inspect(&executable)); i++)
        executable.binary = interpreter;
    return executable;
}

Obstacle executable_obstacle(const Executable *executable, const char *subject)
{
    if (executable->is_foreign)
        return (Obstacle){
            word_format("%s is %s, and Grindkit's tools run only " ARCHITECTURE_NAME " ones",
                        subject,
                        executable->is_32_bit ? "a 32-bit program" : "a program of another kind"),
            processor.rebuild_advice};
    if (executable->covers_plugin)
        return (Obstacle){word_format(STATIC_DATA_PROBLEM, subject,
                                      text_grouped(executable->image_size >> 20).text,
                                      VALGRIND_LOAD_ADDRESS),
                          STATIC_DATA_REMEDY};
    return (Obstacle){0};
}

static bool can_run(const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return false;
    errno = EISDIR;
    return !S_ISDIR(status.st_mode) && access(path, X_OK) == 0;
}

const char *executable_find(const char *command)
{
    const char *folders = getenv("PATH");

    if (strchr(command, '/'))
        return can_run(command) ? word(command) : NULL;
    for (const char *folder = folders ? folders : "/usr/bin:/bin";; folder++) {
        int length = (int)strcspn(folder, ":");
        const char *path =
            word_format("%.*s/%s", length ? length : 1, length ? folder : ".", command);
        if (can_run(path))
            return path;
        folder += length;
        if (!*folder)
            break;
    }
    errno = ENOENT;
    return NULL;
}

const char *executable_name(const char *path)
{
    const char *name = files_base_name(path);
    const char *dash = strrchr(name, '-');

    if (dash && strlen(dash + 1) == CARGO_HASH_DIGITS &&
        strspn(dash + 1, TEXT_HEX_DIGITS) == CARGO_HASH_DIGITS)
        name = word_part(name, (size_t)(dash - name));
    return word_printable(strstr(path, ".libs/lt-") && text_after(name, "lt-") ? name + 3 : name);
}
