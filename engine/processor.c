#include "engine/processor.h"

#include "engine/run.h"

typedef struct {
    uint32_t a, b, c, d;
} CpuidLeaf;

// The components of XCR0 that the kernel must switch.
enum { KERNEL_SAVES_AVX = 0x06, KERNEL_SAVES_AVX512 = 0xe6 };

static CpuidLeaf cpuid(uint32_t number)
{
    CpuidLeaf leaf;

    __asm__("cpuid" : "=a"(leaf.a), "=b"(leaf.b), "=c"(leaf.c), "=d"(leaf.d) : "a"(number), "c"(0));
    return leaf;
}

static bool kernel_saves(uint32_t components)
{
    enum { BASIC_FEATURES = 1, HAS_XGETBV = 1 << 27 };
    uint32_t enabled;

    if (!(cpuid(BASIC_FEATURES).c & HAS_XGETBV))
        return false;
    __asm__ volatile("xgetbv" : "=a"(enabled) : "c"(0) : "rdx");
    return (enabled & components) == components;
}

const char *engine_lacks(uint64_t hwcap2)
{
    enum { ALLOWS_FSGSBASE = 2 };

    if (!kernel_saves(KERNEL_SAVES_AVX))
        return "AVX";
    return hwcap2 & ALLOWS_FSGSBASE ? NULL : "FSGSBASE, which Linux allows from 5.9 on";
}

// Masks of 64 bits take AVX-512BW. In a virtual machine, cpuid takes microseconds.
bool processor_runs_avx512(void)
{
    enum { EXTENDED_FEATURES = 7, HAS_AVX512BW = 1 << 30 };
    static bool is_known, runs;

    if (!is_known)
        runs = kernel_saves(KERNEL_SAVES_AVX512) && cpuid(EXTENDED_FEATURES).b & HAS_AVX512BW;
    is_known = true;
    return runs;
}

// The processor refuses a base that is not canonical, as the kernel would have.
static bool differs_and_is_valid(uint64_t base, uint64_t current)
{
    return base != current && base < (uint64_t)1 << 47;
}

void processor_set_fs_base(uint64_t base)
{
    uint64_t current;

    __asm__ volatile("rdfsbase %0" : "=r"(current));
    if (differs_and_is_valid(base, current))
        __asm__ volatile("wrfsbase %0" : : "r"(base));
}

void processor_set_gs_base(uint64_t base)
{
    uint64_t current;

    __asm__ volatile("rdgsbase %0" : "=r"(current));
    if (differs_and_is_valid(base, current))
        __asm__ volatile("wrgsbase %0" : : "r"(base));
}
