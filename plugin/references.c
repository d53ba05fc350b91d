#include "plugin/references.h"

#include "plugin/cache_options.h"

static InstructionForm current_form;
static MemoryOperand last_read; // Of size 0 if there is none that a write could complete.

void references_begin_instruction(InstructionForm form)
{
    current_form = form;
    last_read.size = 0;
}

// A read-modify-write is one read: the write cannot miss.
static bool completes_last_read(MemoryOperand operand)
{
    return operand.kind != ACCESS_READ && !operand.is_masked && operand.size == last_read.size &&
           operand.base == last_read.base && operand.displacement == last_read.displacement;
}

bool references_add(MemoryOperand operand, Reference *reference)
{
    uint64_t line_size = min_u64(min_u64(cache_options.i1.line_size, cache_options.d1.line_size),
                                 cache_options.ll.line_size);

    if (current_form == FORM_REGISTER_BIT_TEST || completes_last_read(operand))
        return false;
    *reference = (Reference){operand.kind == ACCESS_WRITE, operand.is_masked,
                             min_u64(operand.size, line_size)};
    last_read = reference->is_write || operand.is_masked ? (MemoryOperand){0} : operand;
    return true;
}
