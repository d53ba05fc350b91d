#include "cli/symbols/elf/elf_file.h"

#include <elfutils/libdwelf.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "cli/support/files.h"

#define DEBUG_FOLDER "/usr/lib/debug"

static const char *problem_of(Elf *elf, int fd)
{
    GElf_Ehdr header;
    struct stat status;

    if (!elf || !gelf_getehdr(elf, &header))
        return "it is not a whole ELF file";
    if (header.e_type != ET_EXEC && header.e_type != ET_DYN)
        return "it is not a linked program or library";
    if (fstat(fd, &status) == 0 && (header.e_shoff + (uint64_t)header.e_shnum * header.e_shentsize >
                                        (uint64_t)status.st_size ||
                                    header.e_shoff > (uint64_t)status.st_size))
        return "the file is cut short";
    return NULL;
}

ElfFile elf_file_open(const char *path)
{
    ElfFile file = {.fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)};

    if (file.fd < 0)
        return (ElfFile){NULL, -1, strerror(errno)};
    elf_version(EV_CURRENT);
    file.elf = elf_begin(file.fd, ELF_C_READ_MMAP, NULL);
    file.problem = problem_of(file.elf, file.fd);
    if (file.problem)
        elf_file_close(&file);
    return file;
}

void elf_file_close(ElfFile *file)
{
    elf_end(file->elf);
    if (file->fd >= 0)
        close(file->fd);
    file->elf = NULL;
    file->fd = -1;
}

const char *elf_file_build_id(Elf *elf)
{
    enum { LONGEST_ID = 64 };
    const void *id;
    ssize_t length = dwelf_elf_gnu_build_id(elf, &id);
    char text[2 * LONGEST_ID + 1];

    if (length <= 0 || length > LONGEST_ID)
        return NULL;
    for (ssize_t i = 0; i < length; i++)
        snprintf(text + 2 * i, 3, "%02x", ((const uint8_t *)id)[i]);
    return word(text);
}

// A file that was left behind by another build has another checksum.
static ElfFile open_linked(const char *path, GElf_Word checksum)
{
    ElfFile file = elf_file_open(path);
    size_t size;
    const char *bytes = file.elf ? elf_rawfile(file.elf, &size) : NULL;

    if (!bytes || crc32_z(0, (const Bytef *)bytes, size) != checksum)
        elf_file_close(&file);
    return file;
}

ElfFile elf_file_open_debug(Elf *elf, const char *root, const char *path)
{
    GElf_Word checksum;
    const char *id = elf_file_build_id(elf), *name = dwelf_elf_gnu_debuglink(elf, &checksum);
    const char *folder = files_folder(path);
    ElfFile file = {.fd = -1};

    if (id)
        file = elf_file_open(
            word_format("%s" DEBUG_FOLDER "/.build-id/%.2s/%s.debug", root, id, id + 2));
    if (name && !file.elf)
        file = open_linked(word_format("%s%s%s", root, folder, name), checksum);
    if (name && !file.elf)
        file = open_linked(word_format("%s%s.debug/%s", root, folder, name), checksum);
    if (name && !file.elf)
        file = open_linked(word_format("%s" DEBUG_FOLDER "%s%s", root, folder, name), checksum);
    return file;
}

Elf_Scn *section_of_type(Elf *elf, GElf_Word type)
{
    GElf_Shdr header;

    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));)
        if (gelf_getshdr(section, &header) && header.sh_type == type)
            return section;
    return NULL;
}
