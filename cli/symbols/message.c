#include "cli/symbols/message.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "base/text.h"
#include "cli/support/words.h"

void message_add_text(Message *message, const char *text)
{
    for (; text && *text; text++)
        ARRAY_PUSH(message->bytes, *text);
    ARRAY_PUSH(message->bytes, '\0');
}

void message_add_number(Message *message, uint64_t number)
{
    message_add_text(message, text_decimal(number).text);
}

static const char *take(Message *message)
{
    if (message->taken >= message->bytes.count)
        return "";

    const char *text = message->bytes.items + message->taken;
    message->taken += strlen(text) + 1;
    return text;
}

const char *message_take_text(Message *message)
{
    const char *text = take(message);

    return *text ? word(text) : NULL;
}

uint64_t message_take_number(Message *message)
{
    return strtoull(take(message), NULL, 10);
}

static bool transfer(int socket, void *bytes, size_t size, bool is_sending)
{
    for (char *next = bytes; size;) {
        ssize_t count =
            is_sending ? send(socket, next, size, MSG_NOSIGNAL) : recv(socket, next, size, 0);
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            return false;
        next += count;
        size -= (size_t)count;
    }
    return true;
}

bool message_send(Message *message, int socket)
{
    size_t size = message->bytes.count;

    message->bytes.count = message->taken = 0;
    return transfer(socket, &size, sizeof size, true) &&
           transfer(socket, message->bytes.items, size, true);
}

bool message_receive(Message *message, int socket)
{
    size_t size;

    message->bytes.count = message->taken = 0;
    if (!transfer(socket, &size, sizeof size, false))
        return false;
    while (message->bytes.count < size)
        ARRAY_PUSH(message->bytes, '\0');
    return transfer(socket, message->bytes.items, size, false);
}
