#include "memcheck-lite/state/io_rings.h"

#include "base/host.h"
#include "memcheck-lite/state/io_requests.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/values.h"
#include "plugin/guest.h"

enum { NO_FD = -1, MMAP_FD = 4, MMAP_OFFSET = 5 };

typedef struct {
    int fd;
    RingLayout layout;

    // The watched parts of the queues' mappings, or empty. The first may serve for both.
    Range submissions, completions;
    uint64_t entries;

    uint32_t submitted, completed; // How far the queues have been read.
    IoRequests requests;
} Ring;

typedef struct {
    UInt number;
    UWord arguments[6];
} Call;

static ARRAY(Ring *) rings;
static Map by_fd;
static Map by_registration; // By the thread, and its index for the ring.
static Map calls;           // By thread, while it is in one that matters.

static uint64_t completion_size(const RingLayout *layout)
{
    return sizeof(Completion) << !!(layout->flags & SETUP_WIDE_COMPLETIONS);
}

// A queue's mapping starts with the counters of both. The completions follow them.
static uint64_t end_of_completions(const RingLayout *layout)
{
    return layout->completions.entries + layout->completion_count * completion_size(layout);
}

static void stop_watching(Range *range)
{
    if (range->start) {
        shadow_allow(&shadow, range->start, range->end - range->start);
        values_reset(range->start, range->end - range->start);
    }
    *range = (Range){0};
}

static void watch(const Ring *ring, Range *range, uint64_t start, uint64_t mapped)
{
    uint64_t length = min_u64(end_of_completions(&ring->layout), mapped);

    stop_watching(range);
    *range = (Range){start, start + length};
    shadow_forbid(&shadow, start, length);
    values_poison(start, length, NO_ORIGIN);
}

static uint32_t counter_at(uint64_t address)
{
    return __atomic_load_n((const uint32_t *)address, __ATOMIC_ACQUIRE);
}

static void read_submissions(Ring *ring, uint32_t tail)
{
    const RingLayout *layout = &ring->layout;
    uint32_t count = layout->submission_count;
    uint64_t size = sizeof(Submission) << !!(layout->flags & SETUP_WIDE_SUBMISSIONS);
    const uint32_t *indices =
        (const uint32_t *)(ring->submissions.start + layout->submissions.indices);
    bool has_indices = !(layout->flags & SETUP_NO_INDICES);

    if (tail == ring->submitted || !VG_(am_is_valid_for_client)(ring->entries, count * size, 0) ||
        (has_indices && !VG_(am_is_valid_for_client)((Addr)indices, count * sizeof *indices, 0)))
        return;
    for (uint32_t left = (uint32_t)min_u64(tail - ring->submitted, count); left; left--) {
        uint32_t place = (tail - left) & (count - 1), index = has_indices ? indices[place] : place;
        if (index >= count)
            continue;
        const Submission *submission = (const Submission *)(ring->entries + index * size);
        io_requests_submit(&ring->requests, submission);
        if (layout->flags & SETUP_MIXED_SUBMISSIONS && left > 1)
            left -= submission->operation == OPERATION_WIDE_NOP ||
                    submission->operation == OPERATION_WIDE_COMMAND;
    }
    ring->submitted = tail;
}

static void read_completions(Ring *ring, uint64_t mapping, uint32_t tail)
{
    const RingLayout *layout = &ring->layout;
    uint32_t count = layout->completion_count;
    uint64_t size = completion_size(layout);

    for (uint32_t left = (uint32_t)min_u64(tail - ring->completed, count); left; left--) {
        const Completion *completion = (const Completion *)(mapping + layout->completions.entries +
                                                            ((tail - left) & (count - 1)) * size);
        if (!(completion->flags & COMPLETION_IS_FILLER))
            io_requests_complete(&ring->requests, completion);
        if (layout->flags & SETUP_MIXED_COMPLETIONS && left > 1)
            left -= !!(completion->flags & COMPLETION_IS_WIDE);
    }
    ring->completed = tail;
}

// The tail of the completions is read first, so that all before it have their submissions and
// their buffers.
static void catch_up(Ring *ring)
{
    const RingLayout *layout = &ring->layout;
    Range queue = ring->completions.start ? ring->completions : ring->submissions;

    if (!ring->submissions.start || queue.end - queue.start < end_of_completions(layout))
        return;
    uint32_t completed = counter_at(queue.start + layout->completions.tail);
    if (!(layout->flags & SETUP_REWINDS))
        read_submissions(ring, counter_at(ring->submissions.start + layout->submissions.tail));
    io_buffers_catch_up(&ring->requests.buffers);
    read_completions(ring, queue.start, completed);
}

bool io_rings_notice_access(uint64_t address)
{
    ARRAY_FOR_EACH (ring, rings) {
        if (range_holds((*ring)->submissions, address) ||
            range_holds((*ring)->completions, address)) {
            catch_up(*ring);
            return true;
        }
    }
    return false;
}

static void forget_if_within(Range *watched, uint64_t start, uint64_t length)
{
    if (watched->start < start + length && start < watched->end)
        stop_watching(watched);
}

void io_rings_forget(uint64_t start, uint64_t length)
{
    ARRAY_FOR_EACH (ring, rings) {
        forget_if_within(&(*ring)->submissions, start, length);
        forget_if_within(&(*ring)->completions, start, length);
    }
}

// For a new ring, and for one that is resized.
static void lay_out(Ring *ring, const RingLayout *layout)
{
    stop_watching(&ring->submissions);
    stop_watching(&ring->completions);
    ring->entries = 0;
    values_fill((uintptr_t)layout, sizeof *layout, 0, NO_ORIGIN);
    uint32_t flags = ring->layout.flags;
    ring->layout = *layout;
    ring->layout.flags |= flags;
    if (ring->layout.flags & SETUP_OWN_MEMORY) {
        ring->entries = layout->submissions.own_entries;
        watch(ring, &ring->submissions, layout->completions.own_memory, UINT64_MAX);
    }
}

static bool is_registered(const Ring *ring)
{
    MAP_FOR_EACH (entry, by_registration)
        if (entry->value == ring)
            return true;
    return false;
}

// A ring lives on while it has a descriptor, a mapping or a registration.
static void drop_closed_rings(void)
{
    size_t kept = 0;

    ARRAY_FOR_EACH (each, rings) {
        Ring *ring = *each;
        if (ring->fd != NO_FD || ring->submissions.start || ring->completions.start ||
            is_registered(ring)) {
            rings.items[kept++] = ring;
        } else {
            io_requests_free(&ring->requests);
            host_free(ring);
        }
    }
    rings.count = kept;
}

static void set_up(ThreadId thread, const RingLayout *layout, int result)
{
    Ring *ring = host_alloc(sizeof *ring);
    bool has_fd = !(layout->flags & SETUP_ONLY_REGISTERED);

    drop_closed_rings();
    ring->fd = has_fd ? result : NO_FD;
    map_put(has_fd ? &by_fd : &by_registration, (uint64_t)result, has_fd ? 0 : thread, ring);
    ARRAY_PUSH(rings, ring);
    lay_out(ring, layout);
}

// Memory that the program gave to a ring is its own again once the ring is closed.
static void close_ring(Ring *ring)
{
    map_remove(&by_fd, (uint64_t)ring->fd, 0);
    ring->fd = NO_FD;
    if (ring->layout.flags & SETUP_OWN_MEMORY && !is_registered(ring))
        stop_watching(&ring->submissions);
}

static void note_mapping(Ring *ring, uint64_t offset, uint64_t start, uint64_t length)
{
    enum { GROUP_SHIFT = 16 };

    if (offset == MAPPING_OF_ENTRIES)
        ring->entries = start;
    else if (offset == MAPPING_OF_SUBMISSIONS)
        watch(ring, &ring->submissions, start, VG_PGROUNDUP(length));
    else if (offset == MAPPING_OF_COMPLETIONS)
        watch(ring, &ring->completions, start, VG_PGROUNDUP(length));
    else if (offset & MAPPING_OF_BUFFERS)
        io_buffers_map_ring(&ring->requests.buffers,
                            (uint16_t)((offset ^ MAPPING_OF_BUFFERS) >> GROUP_SHIFT), start);
}

static Ring *ring_named(ThreadId thread, UWord name, bool is_registration)
{
    return is_registration ? map_get(&by_registration, (uint32_t)name, thread)
                           : map_get(&by_fd, (uint32_t)name, 0);
}

static void note_registration(ThreadId thread, const UWord *arguments, uint64_t result)
{
    uint32_t by_registered = 1U << REGISTER_BY_REGISTERED_BIT;
    uint32_t operation = (uint32_t)arguments[1] & ~by_registered;
    Ring *ring = ring_named(thread, arguments[0], arguments[1] & by_registered);
    const RingRegistration *registrations = (const RingRegistration *)arguments[2];
    const BufferRingRegistration *buffers = (const BufferRingRegistration *)arguments[2];

    if (!ring)
        return;
    if (operation == REGISTER_BUFFER_RING)
        io_buffers_add_ring(&ring->requests.buffers, buffers);
    else if (operation == UNREGISTER_BUFFER_RING)
        io_buffers_remove_ring(&ring->requests.buffers, buffers->group);
    else if (operation == REGISTER_RESIZE)
        lay_out(ring, (const RingLayout *)arguments[2]);
    for (uint64_t i = 0; operation == REGISTER_RING_FDS && i < result; i++)
        if ((ring = ring_named(thread, registrations[i].fd, false)))
            map_put(&by_registration, registrations[i].index, thread, ring);
    for (uint64_t i = 0; operation == UNREGISTER_RING_FDS && i < result; i++)
        map_remove(&by_registration, registrations[i].index, thread);
}

// Another descriptor may stand for a ring, so one that is not known stands for all.
static void enter(ThreadId thread, const UWord *arguments)
{
    Ring *ring = ring_named(thread, arguments[0], arguments[3] & ENTER_BY_REGISTERED);

    ARRAY_FOR_EACH (each, rings)
        if (!ring || ring == *each)
            catch_up(*each);
    if (ring && ring->layout.flags & SETUP_REWINDS) {
        ring->submitted = 0;
        read_submissions(ring, (uint32_t)arguments[1]);
    }
}

void io_rings_before_syscall(ThreadId thread, UInt number, const UWord *arguments)
{
    if (USUALLY(!rings.count && number != __NR_io_uring_setup))
        return;
    host_free(map_remove(&calls, thread, 0));
    Ring *closed = number == __NR_close ? ring_named(thread, arguments[0], false) : NULL;
    if (closed)
        close_ring(closed);
    if (number == __NR_io_uring_enter)
        enter(thread, arguments);
    if (number != __NR_io_uring_setup && number != __NR_io_uring_register &&
        number != __NR_io_uring_enter && number != __NR_mmap)
        return;
    Call *call = host_alloc(sizeof *call);
    call->number = number;
    VG_(memcpy)(call->arguments, arguments, sizeof call->arguments);
    map_put(&calls, thread, 0, call);
}

static void finish_call(ThreadId thread, const Call *call, Word result)
{
    const UWord *arguments = call->arguments;
    Ring *mapped = call->number == __NR_mmap ? ring_named(thread, arguments[MMAP_FD], false) : NULL;

    if (call->number == __NR_io_uring_setup)
        set_up(thread, (const RingLayout *)arguments[1], (int)result);
    else if (call->number == __NR_io_uring_register)
        note_registration(thread, arguments, (uint64_t)result);
    else if (call->number == __NR_io_uring_enter) // The program may trust the wait, and not look.
        enter(thread, (const UWord[]){arguments[0], 0, 0, arguments[3]});
    else if (mapped && !(arguments[3] & VKI_MAP_ANONYMOUS))
        note_mapping(mapped, arguments[MMAP_OFFSET], (uint64_t)result, arguments[1]);
}

void io_rings_after_syscall(ThreadId thread)
{
    Call *call = RARELY(calls.count) ? map_remove(&calls, thread, 0) : NULL;
    Word result;

    if (USUALLY(!call))
        return;
    VG_(get_shadow_regs_area)(thread, (UChar *)&result, 0, SYSCALL_RESULT_OFFSET, sizeof result);
    if (result >= 0)
        finish_call(thread, call, result);
    host_free(call);
}
