// Every field, over the opcode space and over the code of real libraries and programs.
#define _GNU_SOURCE
#include "tests/support/unit.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/engine/comparison.h"
#include "tests/engine/encodings.h"

static const uint64_t some_address = 0x7f12fffffff8;

static void require_zydis_of_table(void)
{
    if (!has_zydis_of_table())
        skip();
}

static void compare_encoding(uint8_t code[ENCODING_BYTES])
{
    compare_with_zydis(code, ENCODING_BYTES, some_address);
}

TEST(the_opcode_space_agrees)
{
    require_zydis_of_table();
    tally = (Tally){0};
    for_each_encoding(1, compare_encoding);
    assert_int_equal(tally.differences, 0);
    assert_true(tally.known > 400000);
}

// Returns the number of instructions.
static size_t compare_section(const uint8_t *code, const Elf64_Shdr *section)
{
    size_t count = 0;

    for (size_t offset = 0; offset < section->sh_size; count++) {
        size_t length =
            compare_with_zydis(code + offset, section->sh_size - offset, section->sh_addr + offset);

        offset += length ? length : 1;
    }
    return count;
}

static void compare_file(const char *path)
{
    require_zydis_of_table();

    int file = open(path, O_RDONLY);
    struct stat status;

    assert_int_equal(fstat(file, &status), 0);

    const uint8_t *image = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
    const Elf64_Ehdr *header = (const Elf64_Ehdr *)image;
    const Elf64_Shdr *sections = (const Elf64_Shdr *)(image + header->e_shoff);
    size_t count = 0;

    tally = (Tally){0};
    for (int i = 0; i < header->e_shnum; i++)
        if (sections[i].sh_flags & SHF_EXECINSTR)
            count += compare_section(image + sections[i].sh_offset, &sections[i]);
    print_message("# %s: %zu instructions, %zu known, %zu cannot fault\n", path, count, tally.known,
                  tally.faultless);
    assert_int_equal(tally.differences, 0);
    assert_true(count > 10000);
    assert_true(tally.known >= count - count / 200);
    assert_true(tally.faultless > count / 4);
    munmap((void *)image, status.st_size);
    close(file);
}

TEST(libraries_agree_and_are_known)
{
    static const char *const names[] = {"libc.so.6", "libm.so.6", "libstdc++.so.6",
                                        "ld-linux-x86-64.so.2"};

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        void *library = dlopen(names[i], RTLD_LAZY);
        struct link_map *map;

        assert_non_null(library);
        assert_int_equal(dlinfo(library, RTLD_DI_LINKMAP, &map), 0);
        compare_file(map->l_name);
    }
}

TEST(a_program_agrees_and_is_known)
{
    compare_file("/bin/bash");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_opcode_space_agrees),
        cmocka_unit_test(libraries_agree_and_are_known),
        cmocka_unit_test(a_program_agrees_and_is_known),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
