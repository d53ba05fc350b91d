#include "plugin/refusals.h"

#include "grindkit_config.h"

#include "base/text.h"
#include "plugin/core_private.h"
#include "plugin/dead_end.h"
#include "plugin/options.h"
#include "plugin/system.h"

#define UNLIMITED (~0UL)
#define REFUSAL_OPTION "--refused-memory"

enum { MAIN_THREAD = 1, MB = 1 << 20, RESERVATION_BYTES = 1 << 30 };
enum { LIMIT_OF_DATA = 2, LIMIT_OF_ADDRESS_SPACE = 9, MAP_WITHOUT_SWAP = 0x4000 };

typedef enum { FAIL, WARN } Policy;
typedef enum { LIMIT_OF_CORE, LIMIT_OF_USER } Limit;

static unsigned policy;
static char problem[200];
static Obstacle refusal;
static Limit refusing_limit;
static Int refused_process; // A forked child does not answer for it.
static bool exits_with_success;

static const Obstacle low_break = {
    "the program could not raise its break, for which Valgrind leaves only 8 MB",
    "Have it take memory with malloc or mmap, not with sbrk."};

void refusals_add_options(void)
{
    static const Option table[] = {
        {REFUSAL_OPTION, "fail|warn", option_choice, &policy,
         .help = "for a program that Valgrind denies memory, yet exits with 0 [fail]"},
        {0},
    };

    options_add(table);
}

static UWord limit_of(Int resource)
{
    struct vki_rlimit limit;

    return VG_(getrlimit)(resource, &limit) == 0 ? limit.rlim_cur : UNLIMITED;
}

// The lower of the two limits that count mappings. Without a problem if LENGTH alone exceeds it.
static Obstacle exhausted_limit(UWord length)
{
    UWord space = limit_of(LIMIT_OF_ADDRESS_SPACE), data = limit_of(LIMIT_OF_DATA);
    UWord limit = min_u64(space, data);

    if (limit == UNLIMITED || length >= limit)
        return (Obstacle){0};
    VG_(snprintf)(problem, sizeof problem,
                  "out of memory: ulimit -%c allows %'lu MB, and Valgrind's own memory counts too",
                  space <= data ? 'v' : 'd', limit / MB);
    return (Obstacle){problem, space <= data ? ADDRESS_LIMIT_REMEDY
                                             : "Raise the limit, or lift it: ulimit -d unlimited."};
}

Obstacle refusals_of_own_memory(void)
{
    Obstacle limit = exhausted_limit(0);

    if (limit.problem)
        return limit;
    return (Obstacle){"out of memory: the machine has no more for Valgrind, or the address space "
                      "of 128 GB that it shares with the program is full",
                      "Give the program a smaller input, or have it reserve less address space."};
}

static void note(Limit limit, Obstacle cause)
{
    if (!cause.problem)
        return;
    refusal = cause;
    refusing_limit = limit;
    refused_process = VG_(getpid)();
}

static bool kernel_would_map(UWord length, UWord protection)
{
    long start =
        SYSTEM_CALL(mmap, 0, length, protection, VKI_MAP_PRIVATE | VKI_MAP_ANONYMOUS, -1UL);

    if (start >= 0)
        SYSTEM_CALL(munmap, (UWord)start, length);
    return start >= 0;
}

void refusals_note_mapping(UWord length, UWord protection)
{
    if (length < MB || !kernel_would_map(length, protection)) {
        note(LIMIT_OF_USER, exhausted_limit(length));
        return;
    }
    VG_(snprintf)(problem, sizeof problem,
                  "the program could not map %'lu MB more, because Valgrind has an address space "
                  "of only 128 GB",
                  length / MB);
    note(LIMIT_OF_CORE,
         (Obstacle){problem,
                    "Have it reserve less: lower the size of its heap, arenas or mapped files."});
}

static bool has_room(UWord length)
{
    Bool is_found = True;

    if (length)
        VG_(am_get_advisory_client_simple)(0, length, &is_found);
    return is_found;
}

static void note_mmap(const UWord *arguments, UWord error)
{
    UWord length = arguments[1], flags = arguments[3];
    bool needs_swap = flags & VKI_MAP_ANONYMOUS && !(flags & MAP_WITHOUT_SWAP);

    // The core says EINVAL if it finds no place. So does the kernel of a call that makes no sense.
    bool has_no_place = error == VKI_EINVAL && !(flags & VKI_MAP_FIXED) && !has_room(length);

    // The program has settled for less, or does as malloc does when the break is stuck.
    if (!error && (length >= RESERVATION_BYTES || refusal.problem == low_break.problem))
        refused_process = 0;
    else if (has_no_place || (error == VKI_ENOMEM && exhausted_limit(length).problem))
        refusals_note_mapping(length, needs_swap ? arguments[2] : VKI_PROT_NONE);
}

// malloc also tries the break for a size that the kernel has refused to map.
static void note_brk(UWord wanted, UWord granted)
{
    if (wanted > granted && !refused_process &&
        kernel_would_map(wanted - granted, VKI_PROT_READ | VKI_PROT_WRITE))
        note(LIMIT_OF_CORE, low_break);
}

// The core has just printed a warning, whose advice is to write a handler.
static void note_unknown_call(UInt number)
{
    static bool has_hinted;

    if (has_hinted || vgModuleLocal_get_linux_syscall_entry(number))
        return;
    has_hinted = true;
    VG_(umsg)(HINT_PREFIX UNKNOWN_CALL_PROBLEM "%u. " NEWER_CORE_REMEDY "\n", number);
}

void refusals_before_syscall(ThreadId thread, UInt number, const UWord *arguments)
{
    if (number == __NR_exit_group || (number == __NR_exit && thread == MAIN_THREAD))
        exits_with_success = !(uint8_t)arguments[0];
}

void refusals_after_syscall(UInt number, const UWord *arguments, SysRes result)
{
    UWord error = sr_Err(result);

    if (number == __NR_mmap)
        note_mmap(arguments, error);
    else if (number == __NR_mremap && error == VKI_ENOMEM && !has_room(arguments[2]))
        refusals_note_mapping(arguments[2], VKI_PROT_NONE);
    else if (number == __NR_brk)
        note_brk(arguments[0], sr_Res(result));
    else if (error == VKI_ENOSYS && BUNDLE_HAS_NEWER_CORE)
        note_unknown_call(number);
}

bool refusals_held_the_program_back(void)
{
    return refused_process && refused_process == VG_(getpid)();
}

// A program may well expect to run into its ulimit, as a test of running out of memory does.
const char *refusals_overruled_success(void)
{
    bool overrules = exits_with_success && refusing_limit == LIMIT_OF_CORE && policy == FAIL;

    return overrules && refusals_held_the_program_back() ? refusal.problem : NULL;
}

void refusals_explain(void)
{
    if (!refusals_held_the_program_back())
        return;
    if (!exits_with_success)
        dead_end_explain(refusal);
    else if (refusals_overruled_success())
        dead_end_explain(
            (Obstacle){refusal.problem,
                       text_join(refusal.remedy,
                                 " If it copes, give the tool " REFUSAL_OPTION "=warn.", NULL)});
    else
        VG_(umsg)("Warning: " SETBACK_PREFIX "%s.\n" HINT_PREFIX "%s\n", refusal.problem,
                  refusal.remedy);
    if (VG_(clo_verbosity))
        VG_(umsg)("\n");
}
