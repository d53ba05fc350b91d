#include "tests/engine/random/verdict.h"

#include <Zydis/Zydis.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_PROOF = 200 };

static struct {
    const Sequence *sequence;
    uint64_t seed;
    unsigned number;
} subject;

void verdict_set_subject(const Sequence *sequence, uint64_t seed, unsigned number)
{
    subject.sequence = sequence;
    subject.seed = seed;
    subject.number = number;
}

static void disassemble(const Function *function)
{
    ZydisDisassembledInstruction instruction;

    fputc('\n', stderr);
    for (size_t offset = 0; offset < function->size; offset += instruction.info.length) {
        uint64_t address = (uintptr_t)function->start + offset;
        if (!ZYAN_SUCCESS(ZydisDisassembleIntel(ZYDIS_MACHINE_MODE_LONG_64, address,
                                                function->original + offset,
                                                function->size - offset, &instruction)))
            return;
        fprintf(stderr, "%s %" PRIx64 "  %-60s", address == engine_cpu.ip ? "=>" : "  ", address,
                instruction.text);
        for (size_t i = 0; i < instruction.info.length; i++)
            fprintf(stderr, " %02x", function->original[offset + i]);
        fputc('\n', stderr);
    }
}

void verdict_fail(const char *format, ...)
{
    va_list arguments;

    fprintf(stderr, "Seed %" PRIu64 ", sequence %u, at %" PRIx64 ": ", subject.seed, subject.number,
            engine_cpu.ip);
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    for (size_t i = 0; i < FUNCTIONS; i++)
        disassemble(&subject.sequence->functions[i]);
    _exit(1);
}

void verdict_equal(const char *what, uint64_t found, uint64_t expected)
{
    if (found != expected)
        verdict_fail("%s is %#" PRIx64 ", and should be %#" PRIx64, what, found, expected);
}

// Whether every path from ADDRESS overwrites these before it reads them.
static bool are_dead(uint64_t address, RegisterSet registers, FlagSet flags, int steps_left)
{
    for (; registers || flags; steps_left--) {
        Decoded next = instruction_at(address);
        if (!steps_left || next.flow == FLOW_UNKNOWN || next.registers_read & registers ||
            next.flags_read & flags)
            return false;
        registers &= ~next.registers_killed;
        flags &= ~next.flags_killed;
        address = decoded_end(&next);
        if (next.flow == FLOW_JUMP || next.flow == FLOW_CALL)
            address = next.target;
        else if (next.flow != FLOW_NEXT &&
                 !(next.target && are_dead(next.target, registers, flags, steps_left / 2)))
            return false;
    }
    return true;
}

static void compare_bytes(const char *what, size_t number, const void *found, const void *expected,
                          size_t size)
{
    const uint8_t *ours = found, *theirs = expected;

    for (size_t i = 0; memcmp(found, expected, size) != 0; i++)
        if (ours[i] != theirs[i])
            verdict_fail("byte %zu of %s %zu is %#x, and should be %#x", i, what, number, ours[i],
                         theirs[i]);
}

static void compare_vectors(const EngineCpu *expected)
{
    const EngineCpu *cpu = &engine_cpu;

    for (size_t i = 0; i < 32; i++)
        compare_bytes("vector", i, cpu->vectors[i], expected->vectors[i], sizeof cpu->vectors[i]);
    for (size_t i = 0; i < 8; i++)
        compare_bytes("mask", i, &cpu->masks[i], &expected->masks[i], sizeof cpu->masks[i]);
    compare_bytes("MXCSR", 0, cpu->x87 + X87_MXCSR, expected->x87 + X87_MXCSR, sizeof(uint32_t));
}

static void compare_x87(const EngineCpu *expected)
{
    const EngineCpu *cpu = &engine_cpu;

    compare_bytes("x87 environment", 0, cpu->x87, expected->x87, X87_TAGS + 1);
    for (size_t i = 0, offset = X87_REGISTERS; offset < X87_END; i++, offset += 16)
        compare_bytes("x87 register", i, cpu->x87 + offset, expected->x87 + offset, 10);
}

void verdict_compare_cpu(const EngineCpu *expected, Moment moment)
{
    verdict_equal("%rip", engine_cpu.ip, expected->ip);
    Decoded next = instruction_at(expected->ip);
    uint64_t flags = (engine_cpu.flags ^ expected->flags) & PROGRAM_FLAGS;
    bool loads_in_parts = next.has_vector_index || next.vectors_written == UINT16_MAX;

    for (unsigned reg = 0; reg < REGISTER_COUNT; reg++)
        if (engine_cpu.registers[reg] != expected->registers[reg] &&
            !are_dead(expected->ip, register_bit(reg), 0, LONGEST_PROOF))
            verdict_fail("register %u is %#" PRIx64 ", and should be %#" PRIx64, reg,
                         engine_cpu.registers[reg], expected->registers[reg]);
    if (flags & ~ALL_FLAGS || !are_dead(expected->ip, 0, (FlagSet)flags, LONGEST_PROOF))
        verdict_equal("%rflags", engine_cpu.flags & PROGRAM_FLAGS, expected->flags);
    if (!moment.has_faulted || !loads_in_parts)
        compare_vectors(expected);
    if (!moment.is_in_callback && !(moment.has_faulted && next.states & STATE_X87))
        compare_x87(expected);
}
