// Every field, over the opcode space and over the code of real libraries and programs.
#define _GNU_SOURCE
#include "tests/support/unit.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/engine/encodings.h"
#include "tests/engine/reference.h"

static const uint64_t some_address = 0x7f12fffffff8;

static size_t differences, known, faultless;

// Shows the first difference of each mnemonic.
static void differ(const Reference *reference, const uint8_t *code, const char *what,
                   uint64_t found, uint64_t expected)
{
    static bool was_shown[ZYDIS_MNEMONIC_MAX_VALUE + 1];
    ZydisMnemonic mnemonic =
        ZYAN_SUCCESS(reference->status) ? reference->instruction.mnemonic : ZYDIS_MNEMONIC_INVALID;

    differences++;
    if (was_shown[mnemonic])
        return;
    was_shown[mnemonic] = true;
    print_error("%s: %s is %#lx, not %#lx:", ZydisMnemonicGetString(mnemonic), what, found,
                expected);
    for (int i = 0; i < reference->instruction.length; i++)
        print_error(" %02x", code[i]);
    print_error("\n");
}

#define COMPARE(field)                             \
    if (found->field != reference->expected.field) \
    differ(reference, code, #field, found->field, reference->expected.field)

static void compare_fields(const Decoded *found, const Reference *reference, const uint8_t *code)
{
    COMPARE(length);
    COMPARE(address);
    COMPARE(target);
    COMPARE(immediate);
    COMPARE(has_memory);
    COMPARE(memory.displacement);
    COMPARE(memory.base);
    COMPARE(memory.index);
    COMPARE(memory.shift);
    COMPARE(memory.segment);
    COMPARE(memory.is_32_bit);
    COMPARE(access);
    COMPARE(access_size);
    COMPARE(implicit_access);
    COMPARE(registers_read);
    COMPARE(registers_written);
    COMPARE(registers_killed);
    COMPARE(flags_read);
    COMPARE(flags_written);
    COMPARE(flags_killed);
    if (found->vectors_read != (reference->expected.vectors_read | reference->merged_vector))
        COMPARE(vectors_read);
    COMPARE(vectors_written);
    COMPARE(vector_width);
    COMPARE(has_vector_index);
    COMPARE(form);
    COMPARE(repeat);
    COMPARE(condition);
    COMPARE(target_register);
    COMPARE(states);
    COMPARE(uses_gs);
    COMPARE(encoding);
    COMPARE(prefix_length);
    COMPARE(modrm_offset);
    if (!found->may_fault)
        COMPARE(may_fault);
    if (memcmp(found->bytes, code, found->length) != 0)
        differ(reference, code, "having its bytes", false, true);
}

// The liberty that decode.h takes.
static bool is_invalid_only_by_registers(const Decoded *found, const Reference *reference)
{
    bool is_gather = found->encoding == ENCODING_VEX && found->has_memory &&
                     (found->bytes[found->modrm_offset - 1] & ~3) == 0x90;

    return (reference->status == ZYDIS_STATUS_BAD_REGISTER ||
            reference->status == ZYDIS_STATUS_INVALID_MASK) &&
           (found->states & STATE_AVX512 || is_gather) && found->flow == FLOW_NEXT &&
           found->may_fault;
}

// Returns the length by Zydis, or 0.
static size_t compare(const uint8_t *code, size_t available, uint64_t address)
{
    Decoded found;
    Reference reference;

    decode(&found, code, available, address);
    reference_decode(&reference, code, available, address);
    if (found.flow != reference.expected.flow) {
        if (!is_invalid_only_by_registers(&found, &reference))
            differ(&reference, code, "flow", found.flow, reference.expected.flow);
    } else if (found.flow != FLOW_UNKNOWN) {
        compare_fields(&found, &reference, code);
        known++;
        faultless += !found.may_fault;
    }
    return ZYAN_SUCCESS(reference.status) ? reference.instruction.length : 0;
}

// Other versions know other instructions, and have other mistakes.
static void require_zydis_of_table(void)
{
    uint64_t version = ZydisGetVersion();

    if (ZYDIS_VERSION_MAJOR(version) != 4 || ZYDIS_VERSION_MINOR(version) != 0)
        skip();
}

static void compare_encoding(uint8_t code[ENCODING_BYTES])
{
    compare(code, ENCODING_BYTES, some_address);
}

TEST(the_opcode_space_agrees)
{
    require_zydis_of_table();
    differences = known = 0;
    for_each_encoding(1, compare_encoding);
    assert_int_equal(differences, 0);
    assert_true(known > 400000);
}

// Returns the number of instructions.
static size_t compare_section(const uint8_t *code, const Elf64_Shdr *section)
{
    size_t count = 0;

    for (size_t offset = 0; offset < section->sh_size; count++) {
        size_t length =
            compare(code + offset, section->sh_size - offset, section->sh_addr + offset);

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

    differences = known = faultless = 0;
    for (int i = 0; i < header->e_shnum; i++)
        if (sections[i].sh_flags & SHF_EXECINSTR)
            count += compare_section(image + sections[i].sh_offset, &sections[i]);
    print_message("# %s: %zu instructions, %zu known, %zu cannot fault\n", path, count, known,
                  faultless);
    assert_int_equal(differences, 0);
    assert_true(count > 10000);
    assert_true(known >= count - count / 200);
    assert_true(faultless > count / 4);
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
