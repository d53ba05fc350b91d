#include "memcheck-lite/state/io_requests.h"

#include "base/host.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/values.h"

enum {
    // Beyond this many with one tag, the oldest request's buffers count as written whole.
    MOST_CANDIDATES = 16,

    MOST_VECTORS = 1024,
    SIGNAL_INFORMATION_BYTES = 128,
    STATX_BYTES = 256,
};

// A buffer whose length the kernel replaces with that of its contents, as for a socket's address.
typedef struct {
    Range room;
    uint64_t length_at;
} Sized;

// Where a request has the kernel write.
typedef struct {
    ARRAY(Range) data; // As many units as the result says, in order.
    uint64_t unit;
    Range fixed; // Whole, on success.
    Sized name, control;
    struct {
        bool is_used, is_bundle;
        uint16_t group;
    } selection;
} Request;

typedef struct {
    uint64_t in_flight;
    ARRAY(Request) candidates; // Those that write, some of which may have completed.
} Tag;

static bool is_readable(uint64_t start, uint64_t length)
{
    return VG_(am_is_valid_for_client)(start, length, VKI_PROT_READ);
}

static Range range_at(uint64_t start, uint64_t length)
{
    return start ? (Range){start, start + length} : (Range){0};
}

// Returns how many bytes of RANGE the LIMIT covers.
static uint64_t define(Range range, uint64_t limit)
{
    uint64_t length = min_u64(range.end - range.start, limit);

    if (length)
        values_fill(range.start, memory_mapped_length(range.start, length), 0, NO_ORIGIN);
    return length;
}

static Sized sized_at(uint64_t start, uint64_t length_at)
{
    if (!start || !is_readable(length_at, sizeof(uint32_t)))
        return (Sized){0};
    return (Sized){range_at(start, *(const uint32_t *)length_at), length_at};
}

static void define_sized(Sized sized)
{
    if (sized.length_at && is_readable(sized.length_at, sizeof(uint32_t)))
        define(sized.room, *(const uint32_t *)sized.length_at);
}

static void add_vectors(Request *request, const struct vki_iovec *vectors, uint64_t count)
{
    if (count > MOST_VECTORS || !is_readable((uintptr_t)vectors, count * sizeof *vectors))
        return;
    for (uint64_t i = 0; i < count; i++)
        ARRAY_PUSH(request->data, range_at((uintptr_t)vectors[i].iov_base, vectors[i].iov_len));
}

static void add_message(Request *request, const struct vki_msghdr *message)
{
    if (!is_readable((uintptr_t)message, sizeof *message))
        return;
    if (!request->selection.is_used)
        add_vectors(request, message->msg_iov, message->msg_iovlen);
    request->fixed = range_at((uintptr_t)&message->msg_flags, sizeof message->msg_flags);
    request->name = sized_at((uintptr_t)message->msg_name, (uintptr_t)&message->msg_namelen);
    request->control =
        sized_at((uintptr_t)message->msg_control, (uintptr_t)&message->msg_controllen);
}

static void add_command(Request *request, const Submission *submission)
{
    uint32_t command = (uint32_t)submission->second_address;

    if (command == COMMAND_GETSOCKOPT)
        ARRAY_PUSH(request->data, range_at(submission->third_address, submission->file_index));
    if (command == COMMAND_GETSOCKNAME)
        request->name = sized_at(submission->address, submission->third_address);
}

// Returns false if the operation writes nothing.
static bool describe(Request *request, const Submission *submission)
{
    uint64_t address = submission->address, second = submission->second_address;
    bool selects = submission->flags & SUBMISSION_SELECTS_BUFFER;

    *request = (Request){.unit = 1, .selection = {selects, .group = submission->buffer_group}};
    switch (submission->operation) {
    case OPERATION_RECV:
    case OPERATION_READ:
    case OPERATION_READ_FIXED:
    case OPERATION_READ_MULTISHOT:
        request->selection.is_bundle =
            submission->operation == OPERATION_RECV && submission->variant & VARIANT_BUNDLE;
        if (!selects)
            ARRAY_PUSH(request->data, range_at(address, submission->length));
        return true;
    case OPERATION_READV:
    case OPERATION_READV_FIXED:
        add_vectors(request, (const struct vki_iovec *)address, selects ? 0 : submission->length);
        return true;
    case OPERATION_RECVMSG: // A multishot one puts all of the message into the selected buffer.
        if (!(submission->variant & VARIANT_MULTISHOT_RECEIVE))
            add_message(request, (const struct vki_msghdr *)address);
        return true;
    case OPERATION_ACCEPT:
        request->name = sized_at(address, second);
        return address;
    case OPERATION_STATX:
        request->fixed = range_at(second, STATX_BYTES);
        return true;
    case OPERATION_WAITID:
        request->fixed = range_at(second, SIGNAL_INFORMATION_BYTES);
        return true;
    case OPERATION_PIPE:
        request->fixed = range_at(address, 2 * sizeof(int));
        return true;
    case OPERATION_GETXATTR:
    case OPERATION_FGETXATTR:
        ARRAY_PUSH(request->data, range_at(second, submission->length));
        return true;
    case OPERATION_EPOLL_WAIT:
        request->unit = sizeof(struct vki_epoll_event);
        ARRAY_PUSH(request->data, range_at(address, submission->length * request->unit));
        return true;
    case OPERATION_COMMAND:
        add_command(request, submission);
        return true;
    default:
        return false;
    }
}

static void define_result(const Request *request, uint64_t result)
{
    uint64_t left = result * request->unit;

    ARRAY_FOR_EACH (range, request->data)
        left -= define(*range, left);
    define(request->fixed, UINT64_MAX);
    define_sized(request->name);
    define_sized(request->control);
}

// For a request whose result will not be known.
static void define_whole(Request *request)
{
    define_result(request, INT32_MAX);
    ARRAY_FREE(request->data);
}

// A request that selects its buffer has nothing to define in advance. Each group needs only one.
static void drop_a_candidate(Tag *tag)
{
    Request *first = tag->candidates.items, *end = first + tag->candidates.count;

    for (Request *request = first; request < end; request++) {
        bool is_needed = request->selection.is_used;
        for (const Request *later = request + 1; is_needed && later < end; later++)
            is_needed =
                VG_(memcmp)(&later->selection, &request->selection, sizeof later->selection);
        if (is_needed)
            continue;
        define_whole(request);
        VG_(memmove)(request, request + 1, (size_t)(end - request - 1) * sizeof *request);
        tag->candidates.count--;
        return;
    }
}

static void free_tag(Tag *tag)
{
    ARRAY_FOR_EACH (request, tag->candidates)
        ARRAY_FREE(request->data);
    ARRAY_FREE(tag->candidates);
    host_free(tag);
}

void io_requests_submit(IoRequests *requests, const Submission *submission)
{
    Request request;
    bool writes = describe(&request, submission);

    if (submission->operation == OPERATION_PROVIDE_BUFFERS)
        io_buffers_provide(&requests->buffers, submission);
    if (submission->flags & SUBMISSION_SKIPS_SUCCESS) {
        define_whole(&request);
        return;
    }
    Tag *tag = map_get(&requests->by_tag, submission->tag, 0);
    if (!tag) {
        tag = host_alloc(sizeof *tag);
        map_put(&requests->by_tag, submission->tag, 0, tag);
    }
    tag->in_flight++;
    if (writes)
        ARRAY_PUSH(tag->candidates, request);
    if (tag->candidates.count > MOST_CANDIDATES)
        drop_a_candidate(tag);
}

static void define_selected(IoBuffers *buffers, const Request *request,
                            const Completion *completion)
{
    uint16_t id = (uint16_t)(completion->flags >> COMPLETION_BUFFER_SHIFT);
    uint64_t left = (uint64_t)completion->result, taken;

    do {
        Range written = io_buffers_take(buffers, request->selection.group, &id, left,
                                        completion->flags & COMPLETION_KEEPS_BUFFER);
        taken = define(written, left);
        left -= taken;
    } while (request->selection.is_bundle && left && taken);
}

static bool shares_group_with_earlier(const Tag *tag, const Request *request)
{
    for (const Request *earlier = tag->candidates.items; earlier < request; earlier++)
        if (earlier->selection.is_used && earlier->selection.group == request->selection.group)
            return true;
    return false;
}

void io_requests_complete(IoRequests *requests, const Completion *completion)
{
    Tag *tag = map_get(&requests->by_tag, completion->tag, 0);

    if (!tag) // As for a message from another ring.
        return;
    ARRAY_FOR_EACH (request, tag->candidates) {
        if (completion->result < 0)
            break;
        define_result(request, (uint64_t)completion->result);
        if (request->selection.is_used && completion->flags & COMPLETION_HAS_BUFFER &&
            !shares_group_with_earlier(tag, request))
            define_selected(&requests->buffers, request, completion);
    }
    if (!(completion->flags & COMPLETION_HAS_SEQUEL) && !--tag->in_flight)
        free_tag(map_remove(&requests->by_tag, completion->tag, 0));
}

void io_requests_free(IoRequests *requests)
{
    MAP_FOR_EACH (entry, requests->by_tag)
        free_tag(entry->value);
    map_free(&requests->by_tag);
    io_buffers_free(&requests->buffers);
}
