// symbolizer: answers the questions of cli/symbols/binary.c, over the socket that is its standard
// output, until that is closed. It never runs a file.
#include <unistd.h>

#include "cli/support/status.h"
#include "cli/support/words.h"
#include "cli/symbols/elf/elf_file.h"
#include "cli/symbols/elf/scopes.h"
#include "cli/symbols/elf/symbol_table.h"
#include "cli/symbols/message.h"

typedef struct {
    Elf *elf;
    const char *problem;
    SymbolTable symbols;
    Scopes scopes;
} Object;

// The file stays mapped. Descriptors would run out on a whole machine's binaries.
static void release_descriptor(const ElfFile *file)
{
    if (!file->elf)
        return;
    elf_cntl(file->elf, ELF_C_FDREAD);
    close(file->fd);
}

static void load(Object *object, const char *file_name, const char *path, const char *root)
{
    ElfFile file = elf_file_open(file_name), debug = {0};

    *object = (Object){file.elf, .problem = word(file.problem)};
    if (file.problem)
        return;
    object->scopes = scopes_of(dwarf_begin_elf(file.elf, DWARF_C_READ, NULL));
    if (!object->scopes.units.count && root)
        debug = elf_file_open_debug(file.elf, root, path);
    if (!object->scopes.units.count && !debug.elf)
        debug = elf_file_open_debug(file.elf, "", path);
    if (debug.elf) {
        object->scopes = scopes_of(dwarf_begin_elf(debug.elf, DWARF_C_READ, NULL));
        symbol_table_add(&object->symbols, debug.elf);
    }
    symbol_table_add(&object->symbols, file.elf);
    symbol_table_sort(&object->symbols);
    release_descriptor(&file);
    release_descriptor(&debug);
}

static Object *take_object(Message *request)
{
    static Map objects;
    Object *object = words_obtain(&objects, message_take_number(request), 0, sizeof *object);
    const char *file = message_take_text(request), *path = message_take_text(request);
    const char *root = message_take_text(request);

    if (!object->elf && !object->problem)
        load(object, file ? file : "", path ? path : "", root);
    return object;
}

static uint64_t address_of_offset(Elf *elf, uint64_t offset)
{
    GElf_Phdr segment;

    for (int i = 0; gelf_getphdr(elf, i, &segment); i++)
        if (segment.p_type == PT_LOAD && offset - segment.p_offset < segment.p_filesz)
            return offset - segment.p_offset + segment.p_vaddr;
    return NO_ADDRESS;
}

// It goes by the symbol's start, so that all of a function's instructions agree on its home.
static CodeFrame frame_of_symbol(Object *object, const Symbol *symbol, CodeFrames *scratch)
{
    if (!symbol)
        return (CodeFrame){0};
    scopes_find(&object->scopes, symbol->start, scratch);

    const CodeFrame *own = &scratch->items[scratch->count - 1];
    return (CodeFrame){symbol->name, own->home ? own->home : own->file,
                       .home_line = own->home ? own->home_line : own->line};
}

static void add_place(Message *answer, Object *object, uint64_t address)
{
    const Symbol *symbol = symbol_table_find(&object->symbols, address);
    CodeFrames frames = {0};
    CodeFrame physical = frame_of_symbol(object, symbol, &frames);

    scopes_find(&object->scopes, address, &frames);
    message_add_number(answer, symbol ? symbol->start : 0);
    message_add_number(answer, symbol ? symbol->end : 0);
    message_add_number(answer, frames.count);
    ARRAY_FOR_EACH (frame, frames) {
        const CodeFrame *named = frame == &frames.items[frames.count - 1] ? &physical : frame;
        message_add_text(answer, named->function);
        message_add_text(answer, named->home);
        message_add_number(answer, named->home_line);
        message_add_text(answer, frame->file);
        message_add_number(answer, frame->line);
    }
    ARRAY_FREE(frames);
}

static uint64_t address_of_symbol(const Object *object, Message *request)
{
    const char *name = message_take_text(request);
    uint64_t loaded = message_take_number(request);

    return name ? symbol_table_address(&object->symbols, name, loaded) : NO_ADDRESS;
}

static void answer_request(Message *request, Message *answer)
{
    Question question = (Question)message_take_number(request);
    Object *object = take_object(request);

    message_add_text(answer, object->problem);
    if (object->problem)
        return;
    if (question == ASK_BUILD_ID)
        message_add_text(answer, elf_file_build_id(object->elf));
    else if (question == ASK_ADDRESS_OF_OFFSET)
        message_add_number(answer, address_of_offset(object->elf, message_take_number(request)));
    else if (question == ASK_ADDRESS_OF_SYMBOL)
        message_add_number(answer, address_of_symbol(object, request));
    else
        add_place(answer, object, message_take_number(request));
}

int main(int argc, char **argv UNUSED)
{
    static Message request, answer;

    if (argc != 1 || isatty(STDOUT_FILENO))
        fail("this program is a part of grindkit");
    while (message_receive(&request, STDOUT_FILENO)) {
        answer_request(&request, &answer);
        if (!message_send(&answer, STDOUT_FILENO))
            break;
    }
    return STATUS_SUCCESS;
}
