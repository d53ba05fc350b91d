// Decodes all code in order. A search for bytes would find them inside other instructions too.
#include <Zydis/Zydis.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/obstacles.h"
#include "base/text.h"
#include "cli/doctor/inspector/inspector.h"
#include "cli/support/words.h"

enum { MOST_NAMES = 3 };

typedef struct {
    uint64_t start, end;
    const char *name;
    bool is_data;
} Symbol;

typedef ARRAY(Symbol) Symbols;

typedef struct {
    ZydisDecoder decoder;
    Symbols symbols;
    const Symbol *last_holder;
    json_int_t instructions, functions;
    json_t *names;
} Search;

static int compare_starts(const void *first, const void *second)
{
    return compare_u64(((const Symbol *)first)->start, ((const Symbol *)second)->start);
}

static Symbols list_symbols(Elf *elf)
{
    Elf_Scn *table = section_of_type(elf, SHT_SYMTAB);
    Symbols symbols = {0};
    GElf_Shdr header;
    GElf_Sym entry;

    table = table ? table : section_of_type(elf, SHT_DYNSYM);
    if (!table || !gelf_getshdr(table, &header))
        return symbols;
    Elf_Data *entries = elf_getdata(table, NULL);
    for (int i = 0; entries && gelf_getsym(entries, i, &entry); i++) {
        const char *name = elf_strptr(elf, header.sh_link, entry.st_name);
        int type = GELF_ST_TYPE(entry.st_info);
        if (name && entry.st_size && (type == STT_FUNC || type == STT_OBJECT))
            ARRAY_PUSH(symbols, (Symbol){entry.st_value, entry.st_value + entry.st_size, name,
                                         type == STT_OBJECT});
    }
    ARRAY_SORT(symbols, compare_starts);
    return symbols;
}

// The C library's variants and the compilers' clones run only if the processor has AVX-512, and
// Valgrind's says that it has not.
static bool is_chosen_by_processor(const char *name)
{
    const char *suffix = strchr(name, '.');

    if (suffix && (strstr(suffix, "avx512") || strstr(suffix, ".arch_")))
        return true;
    return (text_after(name, "__") || text_after(name, "_dl_") || text_after(name, "_ZGVe")) &&
           (strstr(name, "_avx512") || strstr(name, "_evex") || strstr(name, "_skx") ||
            strstr(name, "_knl"));
}

// HOLDER may be NULL.
static void note_instruction(Search *search, const Symbol *holder)
{
    if (holder && (holder->is_data || is_chosen_by_processor(holder->name)))
        return;
    search->instructions++;
    if (holder && holder != search->last_holder && search->functions++ < MOST_NAMES)
        json_array_append_new(search->names, json_string(word_printable(holder->name)));
    search->last_holder = holder;
}

// No instruction reaches across the start of a symbol, so the decoder regains its step there.
static void search_code(Search *search, uint64_t start, const uint8_t *code, size_t size)
{
    const Symbol *symbols = search->symbols.items, *current = NULL;
    size_t next = 0;

    for (size_t offset = 0; offset < size;) {
        ZydisDecodedInstruction instruction;
        uint64_t address = start + offset, room = size - offset;
        while (next < search->symbols.count && symbols[next].start <= address)
            current = &symbols[next++];
        if (next < search->symbols.count)
            room = min_u64(room, symbols[next].start - address);
        if (!ZYAN_SUCCESS(ZydisDecoderDecodeInstruction(&search->decoder, NULL, code + offset, room,
                                                        &instruction))) {
            offset++;
            continue;
        }
        if (is_avx_512(code + offset, instruction.length) &&
            instruction.encoding != ZYDIS_INSTRUCTION_ENCODING_MVEX)
            note_instruction(search, current && address < current->end ? current : NULL);
        offset += instruction.length;
    }
}

void inspect_instructions(json_t *facts, Elf *elf)
{
    Search search = {.symbols = list_symbols(elf), .names = json_array()};
    GElf_Shdr header;

    ZydisDecoderInit(&search.decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    ZydisDecoderEnableMode(&search.decoder, ZYDIS_DECODER_MODE_MINIMAL, ZYAN_TRUE);
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        bool is_code = gelf_getshdr(section, &header) && header.sh_flags & SHF_EXECINSTR;
        const Elf_Data *data = is_code ? elf_rawdata(section, NULL) : NULL;
        if (data && data->d_buf)
            search_code(&search, header.sh_addr, data->d_buf, data->d_size);
    }
    json_object_set_new(facts, "avx_512", json_integer(search.instructions));
    json_object_set_new(facts, "avx_512_function_count", json_integer(search.functions));
    json_object_set_new(facts, "avx_512_functions", search.names);
    ARRAY_FREE(search.symbols);
}
