// What grindkit and its symbolizer say to each other over a socket: a list of texts at a time.
//
// A request is: a Question, the binary's number, file, path and root, then the question's own.
// An answer starts with the reason why the binary cannot be read. If that is empty, the rest
// follows.
#pragma once

#include "base/array.h"

typedef enum {
    ASK_BUILD_ID,          // Answer: the ID.
    ASK_ADDRESS_OF_OFFSET, // The offset in the file. Answer: the address.
    ASK_ADDRESS_OF_SYMBOL, // The symbol, and where it was loaded. Answer: the address.
    ASK_PLACE,             // The address. Answer: the members of a CodePlace, in their order.
} Question;

// A zeroed message is empty.
typedef struct {
    ARRAY(char) bytes;
    size_t taken;
} Message;

// NULL travels as an empty text, and comes out as NULL again. A text that is taken is a word.
void message_add_text(Message *message, const char *text);
void message_add_number(Message *message, uint64_t number);
const char *message_take_text(Message *message);
uint64_t message_take_number(Message *message);

// Both return false if the other side has gone. Sending empties the message.
bool message_send(Message *message, int socket);
bool message_receive(Message *message, int socket);
