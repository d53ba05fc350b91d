#include "cli/process/processor.h"

#include <cpuid.h>
#include <elf.h>

const Processor processor = {EM_X86_64,
                             EM_386,
                             "/lib64/ld-linux-x86-64.so.2",
                             "Build it for x86-64, without -m32.",
                             .has_avx_512 = true,
                             .has_tuned_code = true};

const char *processor_description(void)
{
    return __builtin_cpu_supports("avx2") ? "x86-64 with AVX2" : "x86-64 without AVX2";
}

bool processor_is_virtual(void)
{
    enum { FEATURES_LEAF = 1, HYPERVISOR_BIT = 31 };
    unsigned eax, ebx, ecx, edx;

    return __get_cpuid(FEATURES_LEAF, &eax, &ebx, &ecx, &edx) && ecx >> HYPERVISOR_BIT;
}
