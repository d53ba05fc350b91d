#include <dwarf.h>
#include <elfutils/libdwelf.h>
#include <fcntl.h>
#include <unistd.h>
#include <zlib.h>

#include "cli/doctor/inspector/inspector.h"
#include "cli/support/files.h"
#include "cli/support/words.h"

#define DEBUG_FOLDER "/usr/lib/debug"

typedef struct {
    bool has_symbols, has_lines;
} DebugInfo;

static void look_in(Elf *elf, DebugInfo *info)
{
    Dwarf *dwarf = dwarf_begin_elf(elf, DWARF_C_READ, NULL);
    Dwarf_CU *unit = NULL;
    Dwarf_Die root;

    info->has_symbols |= section_of_type(elf, SHT_SYMTAB) != NULL;
    while (dwarf && !info->has_lines &&
           dwarf_get_units(dwarf, unit, &unit, NULL, NULL, &root, NULL) == 0)
        info->has_lines = dwarf_hasattr(&root, DW_AT_stmt_list);
    dwarf_end(dwarf);
}

// CHECKSUM may be NULL. A file that was left behind by another build has another.
static void look_in_file(const char *path, const GElf_Word *checksum, DebugInfo *info)
{
    int fd = info->has_lines ? -1 : open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    Elf *elf = fd < 0 ? NULL : elf_begin(fd, ELF_C_READ_MMAP, NULL);
    size_t size;
    const char *bytes = elf ? elf_rawfile(elf, &size) : NULL;

    if (bytes && (!checksum || crc32_z(0, (const Bytef *)bytes, size) == *checksum))
        look_in(elf, info);
    elf_end(elf);
    if (fd >= 0)
        close(fd);
}

static void look_by_build_id(Elf *elf, DebugInfo *info)
{
    enum { LONGEST_ID = 64 };
    const void *id;
    ssize_t length = dwelf_elf_gnu_build_id(elf, &id);
    const char *path = DEBUG_FOLDER "/.build-id/";

    if (length <= 0 || length > LONGEST_ID)
        return;
    for (ssize_t i = 0; i < length; i++)
        path = word_format("%s%02x%s", path, ((const uint8_t *)id)[i], i ? "" : "/");
    look_in_file(word_format("%s.debug", path), NULL, info);
}

// In the places where Valgrind looks. libdwfl's own search may also ask a server.
static void look_by_link(Elf *elf, const char *path, DebugInfo *info)
{
    GElf_Word checksum;
    const char *name = dwelf_elf_gnu_debuglink(elf, &checksum);
    const char *folder = files_folder(path);

    if (!name)
        return;
    look_in_file(word_format("%s%s", folder, name), &checksum, info);
    look_in_file(word_format("%s.debug/%s", folder, name), &checksum, info);
    look_in_file(word_format(DEBUG_FOLDER "%s%s", folder, name), &checksum, info);
}

void inspect_debug_info(json_t *facts, Elf *elf, const char *path)
{
    DebugInfo info = {0};

    look_in(elf, &info);
    look_by_build_id(elf, &info);
    look_by_link(elf, path, &info);
    json_object_set_new(facts, "symbols", json_boolean(info.has_symbols));
    json_object_set_new(facts, "lines", json_boolean(info.has_lines));
}
