// elf-inspector debug|code FILE: prints what grindkit doctor wants to know of a program or library,
// as a JSON object. It never runs the file.
//
//   problem             why the file cannot be read; then there is nothing else
//   symbols, lines      whether it, or its separate debug file, has them
//   sanitizer           the one whose runtime it holds, and its sanitizer_option
//   avx_512             with "code": how many such instructions it has, if there is a decoder
//   avx_512_functions   the first few functions that hold them, and avx_512_function_count
#include <errno.h>
#include <string.h>

#include "base/sanitizers.h"
#include "base/text.h"
#include "cli/doctor/inspector/inspector.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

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

    const char *path = files_real_path(argv[2]);
    ElfFile file = path ? elf_file_open(path) : (ElfFile){NULL, -1, strerror(errno)};
    json_t *facts = json_object();

    if (file.problem) {
        json_object_set_new(facts, "problem", json_string(file.problem));
    } else {
        inspect_debug_info(facts, file.elf, path);
        inspect_constants(facts, file.elf);
        if (text_equals(argv[1], "code"))
            inspect_instructions(facts, file.elf);
    }
    json_dumpf(facts, stdout, 0);
    json_decref(facts);
    elf_file_close(&file);
    return status_after_output(STATUS_SUCCESS);
}
