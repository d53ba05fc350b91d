#include "memcheck-lite/checks/faults.h"

#include "memcheck-lite/checks/addresses.h"
#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/model/bytes.h"
#include "memcheck-lite/state/ignored.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/objects.h"
#include "plugin/core_private.h"
#include "plugin/native.h"

static Bool never_chase(void *context UNUSED, Addr address UNUSED)
{
    return False;
}

static UInt never_self_check(void *context UNUSED, VexRegisterUpdates *updates,
                             const VexGuestExtents *extents UNUSED)
{
    *updates = VexRegUpdAllregsAtEachInsn;
    return 0;
}

__attribute__((noreturn)) static void give_up(void)
{
    VG_(tool_panic)("VEX cannot decode the instruction that faulted");
}

static void print_nothing(const HChar *text UNUSED, SizeT length UNUSED) {}

// The core sets VEX up for its first translation, which a program on the engine may not have had.
static const IRSB *run_front_end(VexTranslateArgs *arguments)
{
    VexTranslateResult result;
    VexRegisterUpdates updates;
    Bool was_set_up = vex_initdone;

    if (!was_set_up)
        LibVEX_Init(give_up, print_nothing, 0, &VG_(clo_vex_control));
    const IRSB *block = LibVEX_FrontEnd(arguments, &result, &updates);
    vex_initdone = was_set_up;
    return block;
}

// Decoding again costs less than remembering each access of the program.
static const IRSB *decode(Addr ip)
{
    VexGuestExtents extents;
    VexTranslateArgs arguments = {
        .guest_bytes = (const UChar *)ip,
        .guest_bytes_addr = ip,
        .guest_extents = &extents,
        .chase_into_ok = never_chase,
        .needs_self_check = never_self_check,
        .disp_cp_xassisted = &extents, // Unused, but required.
    };

    VG_(machine_get_VexArchInfo)(&arguments.arch_guest, &arguments.archinfo_guest);
    arguments.arch_host = arguments.arch_guest;
    arguments.archinfo_host = arguments.archinfo_guest;
    LibVEX_default_VexAbiInfo(&arguments.abiinfo_both);
    arguments.abiinfo_both.guest_stack_redzone_size = VG_STACK_REDZONE_SZB;
    arguments.abiinfo_both.guest_amd64_assume_fs_is_const = True;
    arguments.abiinfo_both.guest_amd64_assume_gs_is_const = True;
    return run_front_end(&arguments);
}

static bool find_access_unknown_to_vex(Addr ip, Addr address, Problem *problem)
{
    size_t size = native_operand_size(ip);

    *problem = problem_of_access(address, size, !fault_may_stem_from(ACCESS_READ));
    return size;
}

// False if the instruction touches only the stack.
static bool find_access(Addr ip, Addr address, Problem *problem)
{
    const IRSB *in = decode(ip);
    Addresses addresses = addresses_analyse(in);
    Instruction instruction;

    ir_begin_block(in, &instruction);
    if (!ir_next_instruction(in, &instruction))
        return false;
    if (in->jumpkind == Ijk_NoDecode && !instruction.length)
        return find_access_unknown_to_vex(ip, address, problem);
    for (Int i = instruction.first; i < instruction.end; i++) {
        Access access;
        if (!ir_access_of(in, in->stmts[i], &access) || !fault_may_stem_from(access.kind) ||
            addresses_split(&addresses, access.address).kind == BASE_STACK)
            continue;
        *problem = problem_of_access(address, (uint64_t)access.size, access.kind == ACCESS_WRITE);
        return true;
    }
    return false;
}

// The fault belongs to the nearest pointer argument below it.
static Problem find_argument(ThreadId thread, const Routine *routine, Addr address,
                             bool has_address)
{
    Registers registers;

    registers_read(thread, &registers);
    Addr first = *registers_argument(&registers, 0), second = *registers_argument(&registers, 1);
    // A search starts at the aligned address before its argument.
    Addr reach = has_address ? address + sizeof(Bytes16) - 1 : 0;
    bool is_first = routine->arguments[1] != 'p' ||
                    (has_address ? reach - first <= reach - second : first >= USER_SPACE_END);
    Problem problem = problem_of_access(max_u64(address, is_first ? first : second), routine->unit,
                                        is_first && routine->flags & WRITES_FIRST);

    problem.is_in_routine = true;
    return problem;
}

static bool has_handler(Int signal)
{
    vki_sigaction_fromK_t action;

    VG_(do_sys_sigaction)(signal, NULL, &action);
    return action.ksa_handler != VKI_SIG_DFL && action.ksa_handler != VKI_SIG_IGN;
}

// A program that handles faults on its own inaccessible pages uses them on purpose. The check has
// reported dead stack, and a write to Valgrind's code.
static bool is_wild(Addr address)
{
    const NSegment *segment = VG_(am_find_nsegment)(address);

    if (!memory_mapped_length(address, 1))
        return !memory_is_foreign(address) && stack_live_length(address, 1);
    return !segment->hasR && !segment->hasW && !has_handler(VKI_SIGSEGV);
}

// The core reports this itself.
static bool overflows_stack(ThreadId thread, Addr address)
{
    Addr top = VG_(thread_get_stack_max)(thread), lowest = VG_(get_SP)(thread) - PAGE_BYTES;

    return address >= lowest && address <= top &&
           top - lowest < 2 * (Addr)VG_(thread_get_stack_size)(thread);
}

void faults_report(ThreadId thread, const vki_siginfo_t *signal)
{
    Addr ip = VG_(get_IP)(thread), address = (Addr)signal->_sifields._sigfault._addr;
    const Routine *routine = objects_routine_at(ip);
    // The processor gives none for an address outside its range.
    bool has_address = signal->si_code == VKI_SEGV_MAPERR || signal->si_code == VKI_SEGV_ACCERR;
    Problem problem;

    if (signal->si_signo != VKI_SIGSEGV ||
        (has_address && (!is_wild(address) || overflows_stack(thread, address))))
        return;
    if (routine && routine->unit)
        problem = find_argument(thread, routine, address, has_address);
    else if (!has_address || address >= USER_SPACE_END || // The check has reported these.
             !find_access(ip, address, &problem))
        return;
    if (!ignored_contains(problem.address))
        errors_report(thread, problem);
}
