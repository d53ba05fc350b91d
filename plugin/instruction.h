// What the IR does not say, or says wrongly, about a machine instruction.
#pragma once

#include "plugin/core.h"

enum {
    GUEST_SP_OFFSET = offsetof(VexGuestArchState, guest_RSP),
    GUEST_FP_OFFSET = offsetof(VexGuestArchState, guest_RBP),
    GUEST_IP_OFFSET = offsetof(VexGuestArchState, guest_RIP),
    GUEST_ARGUMENT_1_OFFSET = offsetof(VexGuestArchState, guest_RDI),
    GUEST_ARGUMENT_2_OFFSET = offsetof(VexGuestArchState, guest_RSI),
    GUEST_ARGUMENT_3_OFFSET = offsetof(VexGuestArchState, guest_RDX),
    GUEST_RESULT_OFFSET = offsetof(VexGuestArchState, guest_RAX),

    // By how much a return raises the stack pointer.
    RETURN_ADDRESS_BYTES = 8,
};

typedef enum {
    FORM_OTHER,

    // VEX drops the exit of a conditional jump whose outcome it can work out.
    FORM_CONDITIONAL_JUMP,

    // VEX makes an indirect jump or call direct when it can work out the target.
    FORM_INDIRECT_JUMP,

    // A string instruction that jumps back to itself.
    FORM_REPEATED,

    // VEX tests a bit of a register by way of the stack.
    FORM_REGISTER_BIT_TEST,
} InstructionForm;

// ADDRESS must be that of an instruction that VEX has decoded.
InstructionForm instruction_form(Addr address);

// For a function that is entered with the stack pointer at SP; 0 if that cannot be read.
Addr instruction_return_address(Addr sp);
