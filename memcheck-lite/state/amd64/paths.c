// Any path from an instruction to a return shows how far above it the return address lies. So does
// any path to it from the function's entry, which serves where there is no return, but needs a
// symbol.
//
// The code does not say which calls never return, and a path through one runs on into another
// function. So paths with fewer calls come first, and the stack must be aligned at each call.
#include "memcheck-lite/state/amd64/paths.h"

#include "engine/x86/decode.h"
#include "plugin/symbols.h"

enum { MOST_STEPS = 20000 };

// In terms of the registers at the start of the path.
typedef struct {
    enum { UNKNOWN, FROM_SP, FROM_FP } base;
    int64_t offset;
} Value;

typedef struct {
    Addr ip;
    Value sp, fp;
    Value fp_pushed_at;     // Where the first %rbp lies, while it does.
    Value fp_popped_from;   // Where the present one came from, unless the path had pushed it.
    unsigned call_parities; // A bit for the parity, in words, of %rsp at each call.
} Path;

typedef ARRAY(Path) Paths;

typedef struct {
    Range code;
    Addr goal;        // 0 to look for a return.
    Paths now, later; // The second have made one call more.
    Map seen;
    Path leaving; // The first to reach an indirect jump, which may be a tail call.
} Search;

static const Value FIRST_FP = {FROM_FP, 0};
static const UnwindRule NO_RULE = {.kind = RULE_OUTERMOST};

static Value plus(Value value, int64_t distance)
{
    return (Value){value.base, value.offset + distance};
}

static bool is_same(Value one, Value other)
{
    return one.base && one.base == other.base && one.offset == other.offset;
}

static unsigned parity_of(Value sp)
{
    return sp.base == FROM_SP ? 1U << (sp.offset / WORD_BYTES & 1) : 0;
}

static Register whole_register(Operand operand)
{
    return operand.kind == IN_REGISTER && operand.size == WORD_BYTES ? operand.reg : NO_REGISTER;
}

static Value value_in(const Path *path, Register reg)
{
    return reg == RSP ? path->sp : reg == RBP ? path->fp : (Value){0};
}

static Value result_of(const Path *path, const Decoded *instruction)
{
    Effect effect = instruction->effect;
    Memory memory = instruction->memory;

    if (effect == EFFECT_ADDRESS && memory.index == NO_REGISTER)
        return plus(value_in(path, memory.base), memory.displacement);
    if (effect != EFFECT_COPY && effect != EFFECT_ADD && effect != EFFECT_SUBTRACT)
        return (Value){0};
    Operands operands = decode_operands(instruction);
    Value first = value_in(path, whole_register(operands.first));
    if (effect == EFFECT_COPY)
        return first;
    if (operands.second.kind != IS_CONSTANT)
        return (Value){0};
    return plus(first, effect == EFFECT_ADD ? operands.constant : -operands.constant);
}

static void pop(Path *path, bool is_into_fp)
{
    if (is_into_fp) {
        bool restores = is_same(path->sp, path->fp_pushed_at);
        path->fp = restores ? FIRST_FP : (Value){0};
        path->fp_popped_from = restores ? (Value){0} : path->sp;
        path->fp_pushed_at = (Value){0};
    }
    path->sp.offset += WORD_BYTES;
}

static void follow_data(Path *path, const Decoded *instruction)
{
    bool writes_fp = instruction->registers_written & register_bit(RBP);

    if (instruction->effect == EFFECT_PUSH) {
        path->sp.offset -= WORD_BYTES;
        if (whole_register(decode_operands(instruction).first) == RBP &&
            is_same(path->fp, FIRST_FP) && !path->fp_pushed_at.base)
            path->fp_pushed_at = path->sp;
    } else if (instruction->effect == EFFECT_POP) {
        pop(path, writes_fp);
    } else if (instruction->effect == EFFECT_LEAVE) {
        path->sp = path->fp;
        pop(path, true);
    } else if (instruction->registers_written & register_bit(RSP)) {
        path->sp = result_of(path, instruction);
    } else if (writes_fp) {
        path->fp = result_of(path, instruction);
    }
}

static bool starts_function(Addr ip)
{
    return symbols_function_start(ip) == ip;
}

// The rule for the start of PATH, which has come to the return address.
static UnwindRule rule_at_start(const Path *path)
{
    Value caller_sp = plus(path->sp, WORD_BYTES), slot = path->fp_popped_from;
    bool is_aligned = caller_sp.base != FROM_SP || !(path->call_parities & ~parity_of(caller_sp));

    if (!caller_sp.base || caller_sp.offset <= 0 || !is_aligned)
        return NO_RULE;
    return (UnwindRule){(uint32_t)caller_sp.offset,
                        slot.base == caller_sp.base ? (int32_t)(slot.offset - caller_sp.offset) : 0,
                        -WORD_BYTES, caller_sp.base == FROM_SP ? RULE_FROM_SP : RULE_FROM_FP};
}

// The rule for the end of PATH, which began at the function's entry.
static UnwindRule rule_at_end(const Path *path)
{
    bool knows_sp = path->sp.base == FROM_SP;
    Value from = knows_sp ? path->sp : path->fp, slot = path->fp_pushed_at;

    if (from.base != FROM_SP || from.offset > 0 ||
        path->call_parities & parity_of((Value){FROM_SP, 0}))
        return NO_RULE;
    return (UnwindRule){(uint32_t)(WORD_BYTES - from.offset),
                        slot.base == FROM_SP ? (int32_t)(slot.offset - WORD_BYTES) : 0, -WORD_BYTES,
                        knows_sp ? RULE_FROM_SP : RULE_FROM_FP};
}

// Queues what follows the instruction at the end of PATH, or returns a rule if that is the goal.
static UnwindRule step(Search *search, Path path)
{
    Decoded instruction;

    if (path.ip == search->goal)
        return rule_at_end(&path);
    if (!range_holds(search->code, path.ip) || map_get(&search->seen, path.ip, 0))
        return NO_RULE;
    decode(&instruction, (const uint8_t *)path.ip, search->code.end - path.ip, path.ip);
    Flow flow = instruction.flow;
    if (flow == FLOW_RETURN)
        return search->goal ? NO_RULE : rule_at_start(&path);
    map_put(&search->seen, path.ip, 0, search);
    if (flow == FLOW_INDIRECT_JUMP && !search->leaving.ip)
        search->leaving = path;
    if (flow == FLOW_INDIRECT_JUMP || flow == FLOW_UNKNOWN)
        return NO_RULE;

    path.ip = decoded_end(&instruction);
    if (flow == FLOW_CALL || flow == FLOW_INDIRECT_CALL) {
        path.call_parities |= parity_of(path.sp);
        if (path.ip == search->goal || !starts_function(path.ip))
            ARRAY_PUSH(search->later, path);
        return NO_RULE;
    }
    if (flow != FLOW_SYSCALL) // The decoder allows for one that changes any register.
        follow_data(&path, &instruction);
    if (flow != FLOW_JUMP)
        ARRAY_PUSH(search->now, path);
    path.ip = instruction.target;
    if (path.ip)
        ARRAY_PUSH(search->now, path);
    return NO_RULE;
}

static UnwindRule run(Search *search, Addr start, bool follows_call)
{
    Path first = {start, .sp = {FROM_SP, 0}, .fp = FIRST_FP};
    UnwindRule rule = NO_RULE;

    first.call_parities = follows_call ? parity_of(first.sp) : 0;
    ARRAY_PUSH(search->now, first);
    while (rule.kind == NO_RULE.kind && search->now.count && search->seen.count < MOST_STEPS) {
        rule = step(search, search->now.items[--search->now.count]);
        while (!search->now.count && search->later.count) {
            Paths emptied = search->now;
            search->now = search->later;
            search->later = emptied;
        }
    }
    ARRAY_FREE(search->now);
    ARRAY_FREE(search->later);
    map_free(&search->seen);
    return rule;
}

UnwindRule paths_find_rule(Range code, Addr ip, bool follows_call)
{
    Addr entry = symbols_function_start(ip - follows_call);
    Search onwards = {.code = code};
    UnwindRule rule =
        follows_call && starts_function(ip) ? NO_RULE : run(&onwards, ip, follows_call);

    if (rule.kind == NO_RULE.kind && entry)
        rule = run(&(Search){{entry, symbols_function_end(entry)}, .goal = ip}, entry, false);
    return rule.kind == NO_RULE.kind ? rule_at_start(&onwards.leaving) : rule;
}
