// Buffered output that remembers its first error, so that callers check once, at the end.
#pragma once

#include "base/compiler.h"

// Takes all LENGTH bytes and returns 0, or returns an errno value.
typedef int WriterSink(void *context, const char *bytes, size_t length);

enum { WRITER_BUFFER_SIZE = 64 * 1024 };

typedef struct {
    WriterSink *sink;
    void *context;
    int error;
    size_t used;
    char buffer[WRITER_BUFFER_SIZE];
} Writer;

void writer_init(Writer *writer, WriterSink *sink, void *context);

// Returns the first error so far, or 0. After an error nothing more reaches the sink.
int writer_flush(Writer *writer);

static inline void writer_char(Writer *writer, char character)
{
    if (RARELY(writer->used == WRITER_BUFFER_SIZE))
        writer_flush(writer);
    writer->buffer[writer->used++] = character;
}

void writer_text(Writer *writer, const char *text);
void writer_number(Writer *writer, uint64_t value);
