#include "base/writer.h"

#include "base/text.h"

void writer_init(Writer *writer, WriterSink *sink, void *context)
{
    writer->sink = sink;
    writer->context = context;
    writer->error = 0;
    writer->used = 0;
}

int writer_flush(Writer *writer)
{
    if (writer->used && !writer->error)
        writer->error = writer->sink(writer->context, writer->buffer, writer->used);
    writer->used = 0;
    return writer->error;
}

void writer_text(Writer *writer, const char *text)
{
    while (*text)
        writer_char(writer, *text++);
}

void writer_number(Writer *writer, uint64_t value)
{
    writer_text(writer, text_decimal(value).text);
}
