#include "cli/read/recorded_binaries.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/process/spawn.h"
#include "cli/profile/builds.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

// Each line is "ID PATH". If perf cannot read the recording, perf script will say why.
void recorded_binaries_list_builds(RecordedBinaries *binaries, const char *path)
{
    const char *command[] = {"perf", "buildid-list", word_format("--input=%s", path), NULL};
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC), output = -1;
    pid_t perf = spawn_piped(&(Helper){command, .errors = nowhere}, &output);
    char *text = perf < 0 ? NULL : files_read(word_format("/dev/fd/%d", output), NULL);
    char *rest = text;

    for (char *line; (line = files_next_line(&rest));) {
        const char *end = text_past(line, TEXT_HEX_DIGITS), *object = text_past(end, " ");
        if (end - line > 2 && *object == '/')
            builds_note(binaries->profile, object, word_part(line, (size_t)(end - line)));
    }
    host_free(text);
    close(output);
    close(nowhere);
    if (perf > 0)
        spawn_wait(perf);
}

// perf record keeps a copy of each binary in a cache, unless it was given -N.
static Binary *open_recorded_build(const Profile *profile, const Name *object)
{
    const char *id = builds_id_of(profile, object), *home = getenv("HOME");
    Binary *binary = binary_open(object->text, object->text, NULL);

    if (id && home && !binary_is_build(binary, id)) {
        Binary *copy = binary_open(word_format("%s/.debug/.build-id/%.2s/%s/elf", home, id, id + 2),
                                   object->text, NULL);
        if (binary_is_build(copy, id))
            return copy;
    }
    if (binary->problem) // Such as a kernel module, or the map of a JIT compiler.
        return NULL;
    if (id ? binary_is_build(binary, id) : !builds_is_newer(profile, object->text))
        return binary;
    give_warning("%s: %s has changed since the recording, so its samples get no lines and no "
                 "inlined calls, and perf may name them wrongly: record again",
                 profile->source->text, object->text);
    return NULL;
}

static Binary *binary_of(RecordedBinaries *binaries, const Name *object)
{
    size_t known = binaries->binaries.count;
    Binary **binary =
        map_obtain(&binaries->binaries, object->id, 0, &binaries->arena, sizeof(Binary *));

    if (binaries->binaries.count != known && *object->text == '/')
        *binary = open_recorded_build(binaries->profile, object);
    return *binary;
}

const CodePlace *recorded_binaries_place(RecordedBinaries *binaries, const Name *object,
                                         const Name *symbol, uint64_t offset, uint64_t loaded,
                                         uint64_t *address)
{
    Binary *binary = binary_of(binaries, object);

    if (!binary)
        return NULL;

    uint64_t *start = map_obtain(&binaries->starts, (uint64_t)object->id << 32 | symbol->id,
                                 loaded - offset, &binaries->arena, sizeof *start);
    if (!*start)
        *start = binary_address_of_symbol(binary, symbol->text, loaded - offset);
    if (*start == NO_ADDRESS)
        return NULL;
    *address = *start + offset;

    const CodePlace *place = binary_place(binary, *address);
    return place->start == *start ? place : NULL;
}

void recorded_binaries_free(RecordedBinaries *binaries)
{
    map_free(&binaries->binaries);
    map_free(&binaries->starts);
    arena_free(&binaries->arena);
}
