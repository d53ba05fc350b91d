// The bytes of a file or a pipe, unpacked if they are in gzip's format.
#pragma once

#include <stddef.h>

typedef struct ByteStream ByteStream;

// The stream does not own FD. It reads nothing yet.
ByteStream *byte_stream_new(int fd);
void byte_stream_free(ByteStream *stream);

// Returns 0 at the end, and also after a fault: then byte_stream_fault gives the cause, else NULL.
size_t byte_stream_read(ByteStream *stream, char *buffer, size_t size);
const char *byte_stream_fault(const ByteStream *stream);
