#include "tests/engine/random/constructs.h"

#include "tests/engine/random/assembler.h"
#include "tests/engine/random/instructions.h"

enum { PUSH = 0x50, POP = 0x58, STORE = 0x89, LOAD = 0x8b, LEA = 0x8d, RED_ZONE_WORDS = 16 };
enum { DEEPEST = 4, STEPS_OF_A_FUNCTION = 120 };

static Assembler assembler;
static Assembler *const out = &assembler;

static struct {
    size_t function, depth;
    uint64_t repeats; // How often the code that is being written runs in one call.
    bool is_leaf;     // The red zone is in use, so the stack must not be.
    bool is_saving;   // The one area for saved state is in use.
    Family favourite;
    struct {
        uint64_t steps;  // Roughly.
        uint16_t popped; // By its return.
    } functions[FUNCTIONS];
} writing;

static void write_body(void);

static uint64_t draw(uint64_t limit)
{
    return random_below(&out->seed, limit);
}

// Seldom at the edge of the guard page, or in it. A gather stays clear of that, since how much it
// does before it faults varies.
static const uint8_t *draw_data(const Decoded *instruction)
{
    const Storage *storage = out->sequence->storage;

    if (instruction->has_vector_index)
        return storage->data + PAGE - draw(1000);
    if (!draw(40))
        return (const uint8_t *)storage + offsetof(Storage, guard) - 64 + draw(128);
    return storage->data + (draw(sizeof storage->data - 512) & (draw(6) ? ~63 : ~0));
}

static Decoded draw_instruction(void)
{
    Family family = draw(2) ? writing.favourite : draw(FAMILY_COUNT);

    if (!draw(4) || (family == FAMILY_AVX512 && !out->sequence->has_avx512))
        family = draw(2) ? FAMILY_INTEGER : FAMILY_PARTIAL_FLAGS;
    return instructions_draw(&out->seed, family);
}

static void write_instruction(void)
{
    Decoded instruction;

    do
        instruction = draw_instruction();
    while (!put_aimed(out, instruction, draw_data(&instruction)));
}

static void write_harmless_instruction(void)
{
    Decoded instruction;

    do
        instruction = draw_instruction();
    while (instruction.may_fault || instruction.has_memory);
    put_bytes(out, instruction.bytes, instruction.length);
}

// Makes the flags dead, or all but the carry.
static void write_comparison(void)
{
    static const uint8_t opcodes[] = {0x01, 0x29, 0x31, 0x39, 0x85, 0x11};
    Register first = draw_register(out), second = draw_register(out);

    PUT(out, 0x48 | (second >> 3) << 2 | first >> 3, opcodes[draw(COUNT_OF(opcodes))],
        0xc0 | (second & 7) << 3 | (first & 7));
}

static void write_straight_code(void)
{
    for (uint64_t count = draw(30) ? 1 + draw(3) : 70; count > 0; count--)
        count > 3 ? write_harmless_instruction() : write_instruction();
}

static void write_oddity(void)
{
    Register reg = draw_register(out);

    switch (draw(8)) {
    case 0:
        PUT(out, 0x0f, 0x0b); // ud2
        break;
    case 1:
        PUT(out, 0xf3, 0x90); // pause
        break;
    case 2:
        if (out->sequence->is_stepped)
            PUT(out, 0x0f, 0x05); // syscall
        break;
    case 3: // A branch into a mov, whose operand is cmc, lahf, cwde and xchg.
        PUT(out, 0x70 | draw(16), 1, 0xb8, 0xf5, 0x9f, 0x98, 0x91);
        break;
    case 4: // A call or a jump through memory that cannot be read.
        put_constant(out, reg, (uintptr_t)out->sequence->storage->guard);
        PUT(out, 0x40 | reg >> 3, 0xff, draw(2) ? 0x54 : 0x64, 0x20 | (reg & 7), 0);
        break;
    default:
        PUT(out, 0xc5, draw(4) ? 0xf8 : 0xfc, 0x77); // vzeroupper or vzeroall
    }
}

static void write_branch(void)
{
    if (draw(4)) {
        PUT(out, 0x0f, 0x80 | draw(16));
    } else { // loopne, loope, loop or jrcxz, over a jump.
        if (draw(2))
            put_constant(out, RCX, draw(3) | draw(2) << 32);
        if (!draw(4))
            PUT(out, 0x67);
        PUT(out, 0xe0 | draw(4), 5, 0xe9);
    }
    uint8_t *over = put_forward(out);
    write_instruction();
    write_body();
    if (draw(2)) {
        land(out, over);
        return;
    }
    PUT(out, 0xe9);
    uint8_t *end = put_forward(out);
    land(out, over);
    write_body();
    land(out, end);
}

// Its target is in REG, which becomes a word of the data if the operand is to be in memory.
static void write_indirect_transfer(Register reg, bool is_call)
{
    const uint8_t *word = out->sequence->storage->data + 8 * draw(2 * PAGE / 8);
    unsigned member = is_call ? 0x10 : 0x20;
    uint8_t store[] = {0x48 | (reg >> 3) << 2, STORE, (reg & 7) << 3 | (reg == RSI ? RDI : RSI)};
    Decoded instruction;

    if (draw(2)) {
        PUT(out, 0x40 | reg >> 3, 0xff, 0xc0 | member | (reg & 7));
        return;
    }
    if (!writing.is_leaf && !draw(4)) {
        put_on_stack(out, STORE, reg, -8);
        put_on_stack(out, 0xff, member >> 3, -8);
        return;
    }
    decode(&instruction, store, sizeof store, 0);
    put_aimed(out, instruction, word);
    do {
        static const uint8_t prefixes[] = {0x3e, 0x3e, 0x64, 0x65, 0x67};
        unsigned operand = draw(3) ? draw(3) << 6 | draw(8) : 5;
        uint8_t code[LONGEST_INSTRUCTION] = {prefixes[draw(COUNT_OF(prefixes))],
                                             0x40 | draw(4),
                                             0xff,
                                             member | operand,
                                             draw(256),
                                             draw(256)};
        decode(&instruction, code, sizeof code, 0);
    } while (instruction.flow == FLOW_UNKNOWN || !put_aimed(out, instruction, word));
}

static uint8_t *put_label_address(Register reg)
{
    PUT(out, 0x48 | (reg >> 3) << 2, LEA, (reg & 7) << 3 | 5);
    return put_forward(out);
}

// To one of two places, by a jump or by a return that no call matches.
static void write_indirect_jump(void)
{
    Register reg = draw_register(out);
    uint8_t *first = put_label_address(reg);

    PUT(out, 0x70 | draw(16), 7);
    uint8_t *second = put_label_address(reg);
    if (writing.is_leaf || draw(4)) {
        write_indirect_transfer(reg, false);
    } else {
        put_with_register(out, PUSH, reg);
        PUT(out, 0xc3);
    }
    land(out, first);
    write_body();
    land(out, second);
}

// As through a PLT. Only these jumps have the prefix bnd.
static void write_call_through_stub(const uint8_t *function)
{
    const uint8_t *pointer = out->sequence->storage->data + 8 * draw(2 * PAGE / 8);

    PUT(out, 0xe9);
    uint8_t *stub = put_forward(out);
    if (draw(2))
        PUT(out, 0xf3, 0x0f, 0x1e, 0xfa); // endbr64
    PUT(out, STUB_PREFIX, 0xff, 0x25);
    put_distance(out, pointer);
    land(out, stub);
    put_constant(out, RDX, (uintptr_t)function);
    PUT(out, 0x48, STORE, 0x15);
    put_distance(out, pointer);
    if (draw(2))
        write_comparison();
    if (!out->sequence->long_loop && !draw(4)) // So that the pointer's page can be taken away.
        PUT(out, 0xf3, 0x90);
    PUT(out, 0xe8);
    put_distance(out, stub);
}

static void write_call_of(size_t number)
{
    const uint8_t *start = out->sequence->functions[number].start;

    if (writing.functions[number].popped)
        put_on_stack(out, LEA, RSP, (int8_t)-writing.functions[number].popped);
    if (reaches(out, out->sequence->storage) && !draw(4)) {
        write_call_through_stub(start);
    } else if (reaches(out, start) && draw(2)) {
        PUT(out, 0xe8);
        put_distance(out, start);
    } else {
        Register reg = draw_register(out);
        put_constant(out, reg, (uintptr_t)start);
        write_indirect_transfer(reg, true);
    }
}

static void write_call(void)
{
    size_t number = writing.function + 1 + draw(FUNCTIONS - writing.function);

    if (number == FUNCTIONS) { // Only reads the program counter.
        PUT(out, 0xe8, 0, 0, 0, 0);
        put_with_register(out, POP, draw_register(out));
    } else if (writing.repeats * writing.functions[number].steps / 2 < STEPS_OF_A_FUNCTION) {
        writing.functions[writing.function].steps +=
            writing.repeats * writing.functions[number].steps;
        write_call_of(number);
    }
}

// The count is on the stack. Some ways keep the flags alive around the loop.
static void write_end_of_loop(const uint8_t *head)
{
    if (draw(2)) {
        draw(2) ? PUT(out, 0xff, 0x0c, 0x24) : PUT(out, 0x83, 0x2c, 0x24, 1); // dec or sub
        PUT(out, 0x0f, 0x85);
        put_distance(out, head);
        put_on_stack(out, LEA, RSP, 8);
        return;
    }
    put_on_stack(out, 0x87, RCX, 0); // xchg
    PUT(out, 0xe2, 2, 0xeb, 10);     // loop, and a jump to the end
    put_on_stack(out, 0x87, RCX, 0);
    PUT(out, 0xe9);
    put_distance(out, head);
    put_with_register(out, POP, RCX);
}

static void write_loop(void)
{
    uint64_t runs = 2 + draw(3);
    uint8_t *middle = NULL;

    PUT(out, 0x6a, runs);
    if (!draw(3)) {
        PUT(out, 0xe9);
        middle = put_forward(out);
    }
    const uint8_t *head = out->next;
    writing.repeats *= runs;
    write_body();
    if (middle) {
        land(out, middle);
        write_body();
    }
    writing.repeats /= runs;
    write_end_of_loop(head);
}

// Long enough to wrap the 16 bits of a counter that polls. The last function is harmless then.
static void write_long_loop(void)
{
    out->sequence->long_loop_runs = 66000 + draw(9000);
    PUT(out, 0x68);
    put_dword(out, out->sequence->long_loop_runs);
    const uint8_t *head = out->next;
    out->sequence->long_loop = (uintptr_t)head;
    for (uint64_t count = draw(4); count > 0; count--)
        write_harmless_instruction();
    if (draw(2))
        write_call_of(FUNCTIONS - 1);
    write_end_of_loop(head);
}

static void write_push_and_pop(void)
{
    switch (draw(5)) {
    case 0:
        PUT(out, 0x9c); // pushf
        write_body();
        PUT(out, 0x9d);
        break;
    case 1:
        PUT(out, 0x66, 0x9c, 0x66, 0x9d, 0x9c);
        put_with_register(out, POP, draw_register(out));
        break;
    case 2:
        PUT(out, 0x68);
        put_dword(out, random_next(&out->seed) & PROGRAM_FLAGS);
        PUT(out, 0x9d);
        break;
    case 3: // enter, and leave
        PUT(out, 0xc8, 16, 0, 0);
        write_body();
        put_on_stack(out, LEA, RBP, 16);
        PUT(out, 0xc9);
        break;
    default:
        put_with_register(out, PUSH, draw_register(out));
        write_body();
        put_with_register(out, POP, draw_register(out));
    }
}

static void write_red_zone_use(void)
{
    int8_t offset = (int8_t)(-8 * (1 + (int)draw(draw(2) ? 2 : RED_ZONE_WORDS)));
    bool was_leaf = writing.is_leaf;

    put_on_stack(out, STORE, draw_register(out), offset);
    writing.is_leaf = true;
    write_body();
    writing.is_leaf = was_leaf;
    put_on_stack(out, LOAD, draw_register(out), offset);
}

static void write_string(void)
{
    static const uint8_t opcodes[] = {0xa4, 0xa6, 0xaa, 0xac, 0xae};
    const uint8_t *middle = out->sequence->storage->data + PAGE;
    SegmentBase segment = draw(6) ? NO_SEGMENT : SEGMENT_FS + draw(2);
    uint64_t source = (uintptr_t)middle - 16 + draw(32);
    bool is_32_bit = source <= UINT32_MAX && !segment && !draw(4);
    uint64_t count = draw(out->sequence->is_stepped ? 6 : 300);

    put_constant(out, RSI, source - segment_base(out, segment));
    put_constant(out, RDI, draw(2) ? source : (uintptr_t)middle - 64 + draw(128));
    put_constant(out, RCX, count | (is_32_bit && count ? draw(2) << 32 : 0));
    if (draw(2))
        PUT(out, 0xfc | draw(2)); // cld or std
    if (segment)
        PUT(out, segment == SEGMENT_FS ? 0x64 : 0x65);
    if (is_32_bit)
        PUT(out, 0x67);
    if (draw(6))
        PUT(out, 0xf2 | draw(2));
    if (draw(2))
        PUT(out, draw(2) ? 0x66 : 0x48);
    PUT(out, opcodes[draw(COUNT_OF(opcodes))] | draw(2));
}

static void write_state_instruction(unsigned member, uint32_t components)
{
    Decoded instruction;

    put_constant(out, RAX, components);
    put_constant(out, RDX, 0);
    do {
        uint8_t code[LONGEST_INSTRUCTION] = {0x48 | draw(2), 0x0f, 0xae,
                                             member << 3 | (draw(2)   ? 5
                                                            : draw(2) ? RBX
                                                                      : RSI)};
        decode(&instruction, code, sizeof code, 0);
    } while (!put_aimed(out, instruction, out->sequence->storage->saved_state));
}

// The saved %xmm15 is read too, or the clock could pass through the area unseen.
static void write_save_and_restore(void)
{
    enum { FXSAVE, FXRSTOR, XSAVE = 4, XRSTOR, SAVED_XMM15 = X87_END + 15 * 16 };
    uint32_t components = out->sequence->starts_with_avx512 && draw(2) ? 0xe7 : 6 + draw(2);
    bool is_extended = draw(3);

    if (writing.is_saving || writing.function) {
        write_instruction();
        return;
    }
    writing.is_saving = true;
    write_state_instruction(is_extended ? XSAVE : FXSAVE, components);
    PUT(out, 0x48, 0xa1);
    put_bytes(out, &(const uint8_t *){out->sequence->storage->saved_state + SAVED_XMM15}, 8);
    write_body();
    write_state_instruction(is_extended ? XRSTOR : FXRSTOR, components);
    writing.is_saving = false;
}

// Stores a register into the operand of a mov in a later block.
static void write_patch(void)
{
    Register reg = draw_register(out);

    PUT(out, 0x40 | (reg >> 3) << 2, STORE, (reg & 7) << 3 | 5);
    uint8_t *operand = put_forward(out);
    out->sequence->may_change ? PUT(out, 0xeb, 0) : PUT(out, 0xf3, 0x90);
    put_with_register(out, 0xb8, draw_register(out));
    land(out, operand);
    put_dword(out, 0);
}

static void write_body(void)
{
    static const struct {
        void (*write)(void);
        bool uses_stack;
    } constructs[] = {
        {write_straight_code, false},
        {write_straight_code, false},
        {write_straight_code, false},
        {write_straight_code, false},
        {write_comparison, false},
        {write_comparison, false},
        {write_branch, false},
        {write_branch, false},
        {write_indirect_jump, false},
        {write_oddity, false},
        {write_red_zone_use, false},
        {write_string, false},
        {write_save_and_restore, false},
        {write_patch, false},
        {write_call, true},
        {write_call, true},
        {write_call, true},
        {write_loop, true},
        {write_loop, true},
        {write_push_and_pop, true},
    };
    const uint8_t *start = out->sequence->functions[writing.function].start;
    uint64_t *steps = &writing.functions[writing.function].steps;

    writing.depth++;
    for (uint64_t count = writing.depth == 1 && !writing.function ? 8 : draw(4); count > 0;
         count--) {
        size_t choice = draw(COUNT_OF(constructs));
        if (writing.depth > DEEPEST || *steps > STEPS_OF_A_FUNCTION || out->next - start > PAGE)
            break;
        if (constructs[choice].uses_stack && writing.is_leaf)
            continue;
        const uint8_t *before = out->next;
        *steps += 4 * writing.repeats;
        constructs[choice].write();
        if (constructs[choice].write == write_straight_code)
            *steps += writing.repeats * (uint64_t)(out->next - before) / 8;
    }
    writing.depth--;
}

static void write_function(size_t number, bool has_long_loop)
{
    Function *function = &out->sequence->functions[number];
    uint16_t popped = draw(6) ? 0 : 8 * (1 + draw(3));

    out->next = function->start;
    writing.function = number;
    writing.functions[number].steps = 1;
    writing.functions[number].popped = popped;
    if (has_long_loop && number == FUNCTIONS - 1)
        write_harmless_instruction();
    else
        write_body();
    if (number == 0) {
        if (has_long_loop)
            write_long_loop();
        out->sequence->end = (uintptr_t)out->next;
        PUT(out, 0x0f, 0x0b);
    } else {
        popped ? PUT(out, 0xc2, popped, 0) : PUT(out, 0xc3);
    }
    function->size = (size_t)(out->next - function->start);
}

void constructs_write(Sequence *sequence, uint64_t seed)
{
    assembler = (Assembler){.sequence = sequence, .seed = seed};
    bool has_long_loop = !sequence->is_stepped && !draw(40);

    sequence->long_loop = 0;
    writing.repeats = 1;
    writing.favourite = draw(FAMILY_COUNT);
    for (size_t number = FUNCTIONS; number-- > 0;)
        write_function(number, has_long_loop);
}
