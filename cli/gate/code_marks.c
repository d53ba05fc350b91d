// The table for unwinding, which strip leaves, gives the bounds of each function. A mark is a hash
// of the function's code without the addresses in it, which any edit elsewhere moves. Functions
// with the same code are told apart by their order. Baselines hold marks, so none of this changes.
#include "cli/gate/code_marks.h"

#include <elf.h>
#include <string.h>

#include "base/array.h"
#include "base/map.h"
#include "base/text.h"
#include "cli/support/files.h"
#include "cli/support/words.h"

typedef struct {
    uint64_t start, size, hash;
} Function;

typedef struct {
    bool is_loaded, is_readable;
    ARRAY(Function) functions; // By address.
} Object;

typedef struct {
    const uint8_t *bytes;
    size_t size;
    Elf64_Ehdr header;
    ARRAY(Elf64_Phdr) loaded;
    uint64_t lowest, end; // The addresses that those segments span.
    uint64_t table;       // The address of .eh_frame_hdr, or zero.
} Image;

static void read_segments(Image *image)
{
    image->lowest = UINT64_MAX;
    for (size_t i = 0; i < image->header.e_phnum; i++) {
        uint64_t at = image->header.e_phoff + i * sizeof(Elf64_Phdr);
        Elf64_Phdr segment;
        if (at > image->size - sizeof segment)
            return;
        memcpy(&segment, image->bytes + at, sizeof segment);
        if (segment.p_type == PT_GNU_EH_FRAME)
            image->table = segment.p_vaddr;
        if (segment.p_type != PT_LOAD || segment.p_offset > image->size ||
            segment.p_filesz > image->size - segment.p_offset)
            continue;
        ARRAY_PUSH(image->loaded, segment);
        image->lowest = min_u64(image->lowest, segment.p_vaddr);
        image->end = max_u64(image->end, segment.p_vaddr + segment.p_memsz);
    }
}

// NULL unless the file holds them all.
static const uint8_t *bytes_at(const Image *image, uint64_t address, uint64_t size)
{
    ARRAY_FOR_EACH (segment, image->loaded) {
        uint64_t offset = address - segment->p_vaddr;
        if (offset <= segment->p_filesz && size <= segment->p_filesz - offset)
            return image->bytes + segment->p_offset + offset;
    }
    return NULL;
}

// Four bytes, with their sign extended.
static uint64_t number_at(const uint8_t *bytes)
{
    int32_t number;

    memcpy(&number, bytes, sizeof number);
    return (uint64_t)(int64_t)number;
}

static bool is_in_image(const Image *image, uint64_t address)
{
    return address >= image->lowest && address <= image->end;
}

// Without a decoder: four bytes are an address if they follow what may be a call, a jump or an
// operand relative to the instruction, and lead into the file's image.
static bool is_x86_address(const Image *image, const uint8_t *code, size_t at, uint64_t start)
{
    enum { CALL = 0xe8, JUMP = 0xe9, ESCAPE = 0x0f, LONG_BRANCH = 0x80, RELATIVE_OPERAND = 0x05 };
    uint8_t before = at ? code[at - 1] : 0;
    uint64_t number = number_at(code + at);
    bool is_relative = before == CALL || before == JUMP || (before & 0xc7) == RELATIVE_OPERAND ||
                       (at > 1 && code[at - 2] == ESCAPE && (before & 0xf0) == LONG_BRANCH);

    return (is_relative && is_in_image(image, start + at + sizeof(int32_t) + number)) ||
           (image->header.e_type == ET_EXEC && is_in_image(image, number));
}

static uint64_t hash_code(const Image *image, const uint8_t *code, Function function)
{
    enum { ARM64_WIDTH = 4, ARM64_BITS_WITHOUT_ADDRESS = 0x9c };
    uint64_t hash = function.size;

    for (size_t at = 0; at < function.size;) {
        if (image->header.e_machine == EM_AARCH64) {
            at += ARM64_WIDTH;
            hash = hash_pair(hash ^ hash >> 32,
                             at <= function.size ? code[at - 1] & ARM64_BITS_WITHOUT_ADDRESS : 0);
        } else if (at + sizeof(int32_t) <= function.size &&
                   is_x86_address(image, code, at, function.start)) {
            at += sizeof(int32_t);
        } else {
            hash = hash_pair(hash ^ hash >> 32, code[at++]);
        }
    }
    return hash;
}

// Linkers write one layout: the count at 8, then pairs of offsets from the table's start, to a
// function and to its description, which has the size at 12.
static void read_functions(Object *object, const Image *image)
{
    enum { COUNT_AT = 8, PAIRS_AT = 12, PAIR_SIZE = 8, SIZE_AT = 12 };
    const uint8_t *header = image->table ? bytes_at(image, image->table, PAIRS_AT) : NULL;

    if (!header || memcmp(header, "\x01\x1b\x03\x3b", 4) != 0)
        return;
    uint64_t count = (uint32_t)number_at(header + COUNT_AT);
    const uint8_t *pair = bytes_at(image, image->table + PAIRS_AT, count * PAIR_SIZE);
    for (uint64_t end = 0; pair && count--; pair += PAIR_SIZE) {
        uint64_t description = image->table + number_at(pair + sizeof(int32_t));
        const uint8_t *size = bytes_at(image, description + SIZE_AT, sizeof(int32_t));
        Function function = {image->table + number_at(pair), size ? number_at(size) : 0, 0};
        const uint8_t *code = bytes_at(image, function.start, function.size);
        if (!code || function.start < end)
            continue;
        function.hash = hash_code(image, code, function);
        ARRAY_PUSH(object->functions, function);
        end = function.start + function.size;
    }
}

static const Object *load(const char *path)
{
    static Map objects;
    Object *object = words_obtain(&objects, (uintptr_t)path, 0, sizeof *object);
    Image image = {0};

    if (object->is_loaded)
        return object;
    object->is_loaded = true;

    char *text = files_read(path, &image.size);
    object->is_readable = text && image.size >= sizeof image.header && text_after(text, ELFMAG);
    if (object->is_readable) {
        image.bytes = (const uint8_t *)text;
        memcpy(&image.header, text, sizeof image.header);
        read_segments(&image);
        read_functions(object, &image);
    }
    ARRAY_FREE(image.loaded);
    host_free(text);
    return object;
}

// Without the table, the offset is all that tells one place from another.
static uint64_t hash_at(const Object *object, uint64_t offset)
{
    ARRAY_FOR_EACH (function, object->functions) {
        if (offset - function->start >= function->size)
            continue;
        uint64_t twins_before = 0;
        for (const Function *other = object->functions.items; other < function; other++)
            twins_before += other->hash == function->hash;
        return hash_pair(function->hash, twins_before);
    }
    return hash_pair(0, offset);
}

uint32_t code_mark_at(const char *path, uint64_t offset)
{
    const Object *object = load(path);

    return object->is_readable ? (uint32_t)(hash_at(object, offset) >> 32) | 1 : 0;
}
