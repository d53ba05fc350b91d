// The kernel's interface to io_uring, as far as it tells which memory the kernel writes. The
// installed headers lack most of it.
#pragma once

#include "base/compiler.h"

typedef struct {
    uint8_t operation, flags;
    uint16_t variant; // The kernel's ioprio.
    int32_t fd;
    uint64_t second_address, address;
    uint32_t length, operation_flags;
    uint64_t tag; // The program's user_data.
    uint16_t buffer_group, personality;
    uint32_t file_index;
    uint64_t third_address, unused;
} Submission;

typedef struct {
    uint64_t tag;
    int32_t result;
    uint32_t flags;
} Completion;

enum {
    OPERATION_READV = 1,
    OPERATION_READ_FIXED = 4,
    OPERATION_RECVMSG = 10,
    OPERATION_ACCEPT = 13,
    OPERATION_STATX = 21,
    OPERATION_READ = 22,
    OPERATION_RECV = 27,
    OPERATION_PROVIDE_BUFFERS = 31,
    OPERATION_FGETXATTR = 43,
    OPERATION_GETXATTR = 44,
    OPERATION_COMMAND = 46,
    OPERATION_READ_MULTISHOT = 49,
    OPERATION_WAITID = 50,
    OPERATION_EPOLL_WAIT = 59,
    OPERATION_READV_FIXED = 60,
    OPERATION_PIPE = 62,
    OPERATION_WIDE_NOP = 63,
    OPERATION_WIDE_COMMAND = 64,

    COMMAND_GETSOCKOPT = 2,
    COMMAND_GETSOCKNAME = 5,

    VARIANT_MULTISHOT_RECEIVE = 1 << 1,
    VARIANT_BUNDLE = 1 << 4,

    SUBMISSION_SELECTS_BUFFER = 1 << 5,
    SUBMISSION_SKIPS_SUCCESS = 1 << 6,

    COMPLETION_HAS_BUFFER = 1 << 0,
    COMPLETION_HAS_SEQUEL = 1 << 1,
    COMPLETION_KEEPS_BUFFER = 1 << 4,
    COMPLETION_IS_FILLER = 1 << 5,
    COMPLETION_IS_WIDE = 1 << 15,
    COMPLETION_BUFFER_SHIFT = 16,
};

// What io_uring_setup fills in. The members of a queue are offsets into its mapping.
typedef struct {
    uint32_t submission_count, completion_count, flags, unused[7];
    struct {
        uint32_t head, tail, mask, count, flags, dropped, indices, unused;
        uint64_t own_entries;
    } submissions;
    struct {
        uint32_t head, tail, mask, count, overflow, entries, flags, unused;
        uint64_t own_memory;
    } completions;
} RingLayout;

enum {
    SETUP_WIDE_SUBMISSIONS = 1 << 10,
    SETUP_WIDE_COMPLETIONS = 1 << 11,
    SETUP_OWN_MEMORY = 1 << 14,
    SETUP_ONLY_REGISTERED = 1 << 15,
    SETUP_NO_INDICES = 1 << 16,
    SETUP_MIXED_COMPLETIONS = 1 << 18,
    SETUP_MIXED_SUBMISSIONS = 1 << 19,
    SETUP_REWINDS = 1 << 20,

    ENTER_BY_REGISTERED = 1 << 4,

    REGISTER_RING_FDS = 20,
    UNREGISTER_RING_FDS = 21,
    REGISTER_BUFFER_RING = 22,
    UNREGISTER_BUFFER_RING = 23,
    REGISTER_RESIZE = 33,
    REGISTER_BY_REGISTERED_BIT = 31,
};

// The offsets for mmap. A ring of buffers has its group from bit 16 on.
#define MAPPING_OF_SUBMISSIONS 0ULL
#define MAPPING_OF_COMPLETIONS 0x8000000ULL
#define MAPPING_OF_ENTRIES 0x10000000ULL
#define MAPPING_OF_BUFFERS 0x80000000ULL

typedef struct {
    uint32_t index, unused;
    uint64_t fd;
} RingRegistration;

typedef struct {
    uint64_t address;
    uint32_t count;
    uint16_t group, flags;
} BufferRingRegistration;

// In a ring of provided buffers.
typedef struct {
    uint64_t address;
    uint32_t length;
    uint16_t id;
    uint16_t tail; // Of the ring, in its first entry.
} BufferEntry;
