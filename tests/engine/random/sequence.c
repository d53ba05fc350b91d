#include "tests/engine/random/sequence.h"

#include <string.h>
#include <sys/mman.h>

#include "engine/entries.h"
#include "tests/engine/random/chance.h"
#include "tests/engine/random/constructs.h"

// The first and the last differ only in their upper halves.
static const uint64_t regions[] = {0x60000000, 0xa0000000, 0x200060000000};

enum { STRIDE = RETURN_SLOTS * BYTES_PER_RETURN_SLOT }; // Addresses so far apart share a slot.

static uint8_t *place_in(uint64_t region, size_t number)
{
    return (uint8_t *)(region + number * STRIDE);
}

static void map(void *start, size_t size, int protection)
{
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE;

    assert_ptr_equal(mmap(start, size, protection, flags, -1, 0), start);
}

void sequence_map_memory(void)
{
    for (size_t i = 0; i < COUNT_OF(regions); i++) {
        Storage *storage = (Storage *)place_in(regions[i], FUNCTIONS);
        for (size_t number = 0; number < FUNCTIONS; number++)
            map(place_in(regions[i], number), FUNCTION_ROOM + 2 * PAGE,
                PROT_READ | PROT_WRITE | PROT_EXEC);
        map(storage, sizeof *storage, PROT_READ | PROT_WRITE);
        assert_int_equal(mprotect(storage->guard, PAGE, PROT_NONE), 0);
    }
}

static void fill(uint64_t *seed, void *start, size_t size)
{
    for (size_t i = 0; i < size; i += sizeof(uint64_t))
        *(UnalignedWord *)((uint8_t *)start + i) = random_value(seed);
}

static void choose_x87(uint64_t *seed, uint8_t *x87)
{
    uint16_t control = 0x037f | random_below(seed, 4) << 10; // With a rounding mode.
    uint32_t mxcsr = 0x1f80;

    if (one_in(seed, 2))
        mxcsr |= random_next(seed) & 0xe07f;
    if (one_in(seed, 8)) { // Unmasks exceptions.
        control &= ~random_below(seed, 64);
        mxcsr &= ~(random_below(seed, 64) << 7);
    }
    memcpy(x87, &control, sizeof control);
    memcpy(x87 + X87_MXCSR, &mxcsr, sizeof mxcsr);
    x87[X87_TAGS] = 0x1f;
    for (size_t offset = X87_REGISTERS; offset < X87_END; offset += 16) {
        long double number = (long double)(int64_t)random_value(seed) / 7;
        memcpy(x87 + offset, &number, 10);
    }
}

static void choose_cpu(uint64_t *seed, Sequence *sequence)
{
    EngineCpu *cpu = &sequence->first_cpu;
    Storage *storage = sequence->storage;
    size_t width = 16 << random_below(seed, sequence->starts_with_avx512 ? 3 : 2);

    memset(cpu, 0, sizeof *cpu);
    for (size_t i = 0; i < (sequence->starts_with_avx512 ? 32 : 16); i++)
        fill(seed, cpu->vectors[i], width);
    if (sequence->starts_with_avx512)
        fill(seed, cpu->masks, sizeof cpu->masks);
    choose_x87(seed, cpu->x87);
    fill(seed, cpu->registers, sizeof cpu->registers);

    // The stack soon grows into its lower page.
    cpu->registers[RSP] = (uintptr_t)&storage->stack[PAGE / 8 + random_below(seed, 6)];
    cpu->flags = random_next(seed) & PROGRAM_FLAGS;
    cpu->gs_base = (uintptr_t)storage - random_below(seed, 1 << 20);
    __asm__("rdfsbase %0" : "=r"(cpu->fs_base)); // The test's own C needs it meanwhile.
}

void sequence_generate(Sequence *sequence, uint64_t seed)
{
    uint64_t home = regions[random_below(&seed, COUNT_OF(regions))];
    size_t offset = random_below(&seed, PAGE);

    sequence->storage = (Storage *)place_in(home, FUNCTIONS);
    for (size_t i = 0; i < COUNT_OF(sequence->storage->indices); i++)
        sequence->storage->indices[i] = random_below(&seed, 500);
    fill(&seed, sequence->first_data, sizeof sequence->first_data);
    choose_cpu(&seed, sequence);
    for (size_t i = 0; i < FUNCTIONS; i++) {
        uint64_t region = one_in(&seed, 4) ? regions[random_below(&seed, COUNT_OF(regions))] : home;
        offset = one_in(&seed, 3) ? PAGE - 1 - random_below(&seed, 200) : offset;
        sequence->functions[i].start = place_in(region, i) + offset;
    }
    constructs_write(sequence, seed);
    for (Function *each = sequence->functions; each < sequence->functions + FUNCTIONS; each++)
        memcpy(each->original, each->start, each->size);
    sequence->first_cpu.ip = (uintptr_t)sequence->functions[0].start;
}

void sequence_load(const Sequence *sequence)
{
    Storage *storage = sequence->storage;

    for (const Function *each = sequence->functions; each < sequence->functions + FUNCTIONS; each++)
        memcpy(each->start, each->original, each->size);
    memcpy(storage->data, sequence->first_data, sizeof storage->data);
    memcpy(storage->stack, sequence->first_data, sizeof storage->stack);
    memset(storage->saved_state, 0, sizeof storage->saved_state);
}

long sequence_offset(const Sequence *sequence, uint64_t address)
{
    for (size_t i = 0; i < FUNCTIONS; i++) {
        uint64_t offset = address - (uintptr_t)sequence->functions[i].start;
        if (offset < sequence->functions[i].size)
            return (long)(i * FUNCTION_ROOM + offset);
    }
    return -1;
}
