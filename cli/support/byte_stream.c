// zlib's own gzread would skip whatever follows the compressed data, and so lose a profile.
#include "cli/support/byte_stream.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/compiler.h"
#include "base/host.h"

#define GZIP_MAGIC "\x1f\x8b"

enum { MAGIC_SIZE = sizeof GZIP_MAGIC - 1, PACKED_SIZE = 64 * 1024, ONLY_GZIP = 16 };

struct ByteStream {
    int fd;
    enum { UNREAD, PLAIN, WITHIN_MEMBER, AFTER_MEMBER } state;
    z_stream zlib; // Its input is also where the first bytes of a plain file wait.
    char fault[128];
    unsigned char packed[PACKED_SIZE];
};

ByteStream *byte_stream_new(int fd)
{
    ByteStream *stream = host_alloc(sizeof *stream);

    stream->fd = fd;
    return stream;
}

static void *allocate_for_zlib(void *context UNUSED, unsigned count, unsigned size)
{
    return host_alloc((size_t)count * size);
}

static void free_for_zlib(void *context UNUSED, void *block)
{
    host_free(block);
}

void byte_stream_free(ByteStream *stream)
{
    if (stream->state >= WITHIN_MEMBER)
        inflateEnd(&stream->zlib);
    host_free(stream);
}

const char *byte_stream_fault(const ByteStream *stream)
{
    return *stream->fault ? stream->fault : NULL;
}

static void note_fault(ByteStream *stream, const char *what, const char *why)
{
    if (!*stream->fault)
        snprintf(stream->fault, sizeof stream->fault, "%s: %s", what, why);
}

static size_t read_file(ByteStream *stream, void *buffer, size_t size)
{
    ssize_t count;

    do
        count = read(stream->fd, buffer, size);
    while (count < 0 && errno == EINTR);
    if (count < 0)
        note_fault(stream, "cannot read", strerror(errno));
    return count < 0 ? 0 : (size_t)count;
}

static void find_format(ByteStream *stream)
{
    z_stream *zlib = &stream->zlib;
    size_t size = 1;

    zlib->next_in = stream->packed;
    while (size && zlib->avail_in < MAGIC_SIZE) {
        size = read_file(stream, stream->packed + zlib->avail_in, MAGIC_SIZE - zlib->avail_in);
        zlib->avail_in += size;
    }
    stream->state = PLAIN;
    if (memcmp(stream->packed, GZIP_MAGIC, MAGIC_SIZE) != 0)
        return;
    zlib->zalloc = allocate_for_zlib;
    zlib->zfree = free_for_zlib;
    if (inflateInit2(zlib, MAX_WBITS + ONLY_GZIP) == Z_OK)
        stream->state = WITHIN_MEMBER;
    else
        note_fault(stream, "cannot unpack", "zlib does not start");
}

// Returns false at the end of the file.
static bool inflate_some(ByteStream *stream)
{
    z_stream *zlib = &stream->zlib;

    if (!zlib->avail_in) {
        zlib->next_in = stream->packed;
        zlib->avail_in = read_file(stream, stream->packed, PACKED_SIZE);
    }
    if (stream->state == AFTER_MEMBER) {
        if (!zlib->avail_in)
            return false;
        if (!*zlib->next_in) { // Padding, as on a tape.
            zlib->next_in++;
            zlib->avail_in--;
            return true;
        }
        inflateReset(zlib);
    }

    int result = inflate(zlib, Z_NO_FLUSH);
    stream->state = result == Z_STREAM_END ? AFTER_MEMBER : WITHIN_MEMBER;
    if (result == Z_BUF_ERROR)
        note_fault(stream, "the file is cut short", "its gzip data does not end");
    else if (result != Z_OK && result != Z_STREAM_END)
        note_fault(stream, "the gzip data is damaged", zlib->msg ? zlib->msg : zError(result));
    return true;
}

size_t byte_stream_read(ByteStream *stream, char *buffer, size_t size)
{
    z_stream *zlib = &stream->zlib;

    if (stream->state == UNREAD)
        find_format(stream);
    if (*stream->fault)
        return 0;
    if (stream->state == PLAIN) {
        size_t waiting = min_u64(size, zlib->avail_in);
        memcpy(buffer, zlib->next_in, waiting);
        zlib->next_in += waiting;
        zlib->avail_in -= waiting;
        return waiting ? waiting : read_file(stream, buffer, size);
    }
    zlib->next_out = (unsigned char *)buffer;
    zlib->avail_out = size = min_u64(size, UINT32_MAX);
    while (zlib->avail_out == size && !*stream->fault && inflate_some(stream))
        continue;
    return size - zlib->avail_out;
}
