#include "cli/symbols/binary.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/process/plugin_folder.h"
#include "cli/process/spawn.h"
#include "cli/support/status.h"
#include "cli/support/words.h"
#include "cli/symbols/message.h"

static struct {
    pid_t pid; // 0 unless it runs. It ends when the socket is closed.
    int socket;
    Message message;
    uint64_t binary_count;
    Map places; // By binary and address.
} symbolizer;

static void start_symbolizer(void)
{
    const char *program = plugin_folder_program("symbolizer");
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0 ||
        (symbolizer.pid = spawn_into(&(Helper){(const char *[]){program, NULL},
                                               .errors = SPAWN_OUR_ERRORS, .is_detached = true},
                                     ends[1])) < 0)
        fail("cannot run %s, which reads symbols: %s", program, strerror(errno));
    close(ends[1]);
    symbolizer.socket = ends[0];
}

static Message *begin_request(const Binary *binary, Question question)
{
    Message *request = &symbolizer.message;

    request->bytes.count = 0;
    message_add_number(request, question);
    message_add_number(request, binary->number);
    message_add_text(request, binary->file);
    message_add_text(request, binary->path);
    message_add_text(request, binary->root);
    return request;
}

// Returns whether MESSAGE now holds an answer. A symbolizer that dies is started again for the
// other binaries.
static bool ask(Binary *binary, Message *message)
{
    if (binary->problem)
        return false;
    if (!symbolizer.pid)
        start_symbolizer();
    if (message_send(message, symbolizer.socket) && message_receive(message, symbolizer.socket)) {
        binary->problem = message_take_text(message);
    } else {
        binary->problem = word("the reader of its symbols died");
        close(symbolizer.socket);
        spawn_wait(symbolizer.pid);
        symbolizer.pid = 0;
    }
    return !binary->problem;
}

Binary *binary_open(const char *file, const char *path, const char *root)
{
    Binary *binary = words_alloc(sizeof *binary);

    *binary = (Binary){++symbolizer.binary_count, word(file), word(path), .root = word(root)};
    Message *message = begin_request(binary, ASK_BUILD_ID);
    if (ask(binary, message))
        binary->build_id = message_take_text(message);
    return binary;
}

bool binary_is_build(const Binary *binary, const char *id)
{
    const char *rest = binary->build_id ? text_after(id, binary->build_id) : NULL;

    return rest && !*text_past(rest, "0");
}

uint64_t binary_address_of_offset(Binary *binary, uint64_t offset)
{
    Message *message = begin_request(binary, ASK_ADDRESS_OF_OFFSET);

    message_add_number(message, offset);
    return ask(binary, message) ? message_take_number(message) : NO_ADDRESS;
}

uint64_t binary_address_of_symbol(Binary *binary, const char *symbol, uint64_t loaded)
{
    Message *message = begin_request(binary, ASK_ADDRESS_OF_SYMBOL);

    message_add_text(message, symbol);
    message_add_number(message, loaded);
    return ask(binary, message) ? message_take_number(message) : NO_ADDRESS;
}

static CodePlace *new_place(size_t frame_count)
{
    CodePlace *place = words_alloc(sizeof *place + frame_count * sizeof(CodeFrame));

    place->frame_count = frame_count;
    return place;
}

static CodePlace *take_place(Message *answer)
{
    uint64_t start = message_take_number(answer), end = message_take_number(answer);
    CodePlace *place = new_place(message_take_number(answer));

    place->start = start;
    place->end = end;
    for (CodeFrame *frame = place->frames; frame < place->frames + place->frame_count; frame++) {
        frame->function = message_take_text(answer);
        frame->home = message_take_text(answer);
        frame->home_line = (uint32_t)message_take_number(answer);
        frame->file = message_take_text(answer);
        frame->line = (uint32_t)message_take_number(answer);
    }
    return place;
}

const CodePlace *binary_place(Binary *binary, uint64_t address)
{
    CodePlace *place = map_get(&symbolizer.places, binary->number, address);

    if (place)
        return place;

    Message *message = begin_request(binary, ASK_PLACE);
    message_add_number(message, address);
    place = address != NO_ADDRESS && ask(binary, message) ? take_place(message) : new_place(1);
    map_put(&symbolizer.places, binary->number, address, place);
    return place;
}
