#include "engine/edges.h"

#include "engine/probing.h"
#include "engine/reader.h"

static void store_word(CodeWriter *writer, const void *word, uint64_t value)
{
    if (fits_32_bits((int64_t)value)) {
        encode_store_constant(writer->out, QWORD, memory_at(word), (int32_t)value);
        return;
    }
    writer_borrow(writer, RAX);
    encode_constant(writer->out, RAX, value);
    encode_store(writer->out, QWORD, memory_at(word), RAX);
}

static void describe_helper_call(CodeWriter *writer, const EngineCall *call, EdgeKind kind,
                                 uint64_t target)
{
    HelperCall *arguments = &engine_helper_call;

    if (target == COMPUTED_TARGET)
        encode_store(writer->out, QWORD, memory_at(&arguments->target),
                     kind == AT_RETURN ? RAX : RCX);
    else
        store_word(writer, &arguments->target, target);
    store_word(writer, &arguments->function, (uintptr_t)call->helper);
    store_word(writer, &arguments->data, (uintptr_t)call->data);
    encode_load_address(writer->out, QWORD, RAX, memory_from(RSP, kind == AT_RETURN ? QWORD : 0));
    encode_store(writer->out, QWORD, memory_at(&arguments->sp), RAX);
}

static void call_on_own_stack(Encoder *out, void (*routine)(void))
{
    static uint64_t stack[2048]; // A routine needs one word; a debugger that interrupts it, more.

    encode_store(out, QWORD, memory_at(&engine_jump_sp), RSP);
    encode_constant(out, RSP, (uintptr_t)&stack[COUNT_OF(stack) - 1]);
    encode_call(out, (const void *)routine);
    encode_load(out, QWORD, RSP, memory_at(&engine_jump_sp));
}

void edge_write_bare_call(Encoder *out, Register scratch, EngineHelper *helper, const void *data)
{
    encode_constant(out, scratch, (uintptr_t)helper);
    encode_store(out, QWORD, memory_at(&engine_helper_call.function), scratch);
    encode_constant(out, scratch, (uintptr_t)data);
    encode_store(out, QWORD, memory_at(&engine_helper_call.data), scratch);
    call_on_own_stack(out, engine_call_helper);
}

typedef struct {
    void (*function)(const void *data);
    const void *data;
} CallWithState;

static void call_with_state(const void *data, uint64_t target UNUSED, uint64_t sp UNUSED,
                            uint64_t clock UNUSED)
{
    const CallWithState *call = data;
    uint64_t own_sp = engine_cpu.registers[RSP];

    engine_cpu.registers[RSP] = engine_jump_sp;
    call->function(call->data);
    engine_cpu.registers[RSP] = own_sp;
}

void writer_call_with_state(CodeWriter *writer, void (*function)(const void *data),
                            const void *data)
{
    CallWithState call = {function, data};

    store_word(writer, &engine_helper_call.function, (uintptr_t)call_with_state);
    store_word(writer, &engine_helper_call.data, (uintptr_t)writer_data(&call, sizeof call));
    writer_give_back(writer, ALL_REGISTERS);
    call_on_own_stack(writer->out, engine_call_helper);
}

static void write_call(CodeWriter *writer, const EngineCall *call, EdgeKind kind, uint64_t target)
{
    void (*routine)(void) = call->routine ? call->routine : engine_call_helper;

    if (!call->routine)
        describe_helper_call(writer, call, kind, target);
    else if (kind != AT_RETURN)
        encode_constant(writer->out, RAX, (uintptr_t)call->data);
    if (kind == AT_JUMP) {
        call_on_own_stack(writer->out, routine);
    } else {
        writer_mark(writer);
        encode_call(writer->out, (const void *)routine);
    }
}

// The call is rare then, and so goes into cold code.
static void write_call_unless_quiet(CodeWriter *writer, const EngineCall *call)
{
    Encoder *hot = writer->out;
    uint64_t size = min_u64(call->quiet_end - call->quiet_start, INT32_MAX);

    if (fits_32_bits(-(int64_t)call->quiet_start)) {
        encode_load_address(hot, QWORD, RAX, memory_from(RCX, -(int64_t)call->quiet_start));
    } else {
        encode_constant(hot, RAX, -call->quiet_start);
        encode_load_address(hot, QWORD, RAX, (Memory){.base = RAX, .index = RCX});
    }
    encode_register_with_constant(hot, COMPARE, QWORD, RAX, (int32_t)size);
    encode_branch(hot, IF_NOT_BELOW, memory_cold.next);
    writer->out = &memory_cold;
    write_call(writer, call, AT_JUMP, COMPUTED_TARGET);
    encode_jump(writer->out, hot->next);
    writer->out = hot;
}

// Whatever can fault comes before whatever the tool can see, so a transfer that faults and runs
// again is seen once.
static void probe_word_below(CodeWriter *writer)
{
    writer_mark(writer);
    encode_store(writer->out, QWORD, memory_from(RSP, -QWORD), RSP);
}

void edge_write(CodeWriter *writer, const EdgePlan *plan, EdgeKind kind, uint64_t target)
{
    const EngineCall *call = &plan->call;

    if (plan->word) {
        if (kind != AT_JUMP)
            probe_word_below(writer);
        store_word(writer, plan->word, plan->value);
        if (kind == AT_RETURN)
            encode_load(writer->out, QWORD, RAX, memory_from(RSP, 0));
    }
    if (!call->helper)
        return;
    if (target != COMPUTED_TARGET && !writer->place.loans.has_saved_flags)
        writer_borrow_flags(writer, reader_live_flags(target));
    writer_borrow(writer, RAX);
    writer_keep_only(writer, ALL_REGISTERS);
    if (kind == AT_JUMP && target == COMPUTED_TARGET && call->quiet_end > call->quiet_start)
        write_call_unless_quiet(writer, call);
    else
        write_call(writer, call, kind, target);
}
