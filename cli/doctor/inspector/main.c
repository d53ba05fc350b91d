// elf-inspector debug|code FILE: prints what grindkit doctor wants to know of a program or library,
// as a JSON object. It never runs the file.
//
//   problem             why the file cannot be read; then there is nothing else
//   symbols, lines      whether it, or its separate debug file, has them
//   sanitizer           the one whose runtime it holds, and its sanitizer_option
//   avx_512             with "code": how many such instructions it has, if there is a decoder
//   avx_512_functions   the first few functions that hold them, and avx_512_function_count
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#include "base/sanitizers.h"
#include "base/text.h"
#include "cli/doctor/inspector/inspector.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

Elf_Scn *section_of_type(Elf *elf, GElf_Word type)
{
    GElf_Shdr header;

    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));)
        if (gelf_getshdr(section, &header) && header.sh_type == type)
            return section;
    return NULL;
}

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

static void inspect_constants(json_t *facts, Elf *elf)
{
    size_t size = 0;
    const char *file = elf_rawfile(elf, &size);
    const Sanitizer *sanitizer = NULL;
    GElf_Phdr segment;

    for (int i = 0; !sanitizer && gelf_getphdr(elf, i, &segment); i++)
        if (segment.p_type == PT_LOAD && !(segment.p_flags & PF_W) && segment.p_offset < size)
            sanitizer = sanitizer_in(file + segment.p_offset,
                                     min_u64(segment.p_filesz, size - segment.p_offset));
    if (sanitizer) {
        json_object_set_new(facts, "sanitizer", json_string(sanitizer->name));
        json_object_set_new(facts, "sanitizer_option", json_string(sanitizer->option));
    }
}

int main(int argc, char **argv)
{
    if (argc != 3)
        fail("this program is a part of grindkit doctor");
    elf_version(EV_CURRENT);

    const char *path = files_real_path(argv[2]);
    int fd = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    Elf *elf = fd < 0 ? NULL : elf_begin(fd, ELF_C_READ_MMAP, NULL);
    const char *problem = fd < 0 ? strerror(errno) : problem_of(elf, fd);
    json_t *facts = json_object();

    if (problem) {
        json_object_set_new(facts, "problem", json_string(problem));
    } else {
        inspect_debug_info(facts, elf, path);
        inspect_constants(facts, elf);
        if (text_equals(argv[1], "code"))
            inspect_instructions(facts, elf);
    }
    json_dumpf(facts, stdout, 0);
    json_decref(facts);
    elf_end(elf);
    return status_after_output(STATUS_SUCCESS);
}
