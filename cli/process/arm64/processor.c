#include "cli/process/processor.h"

#include <elf.h>
#include <sys/auxv.h>

const Processor processor = {EM_AARCH64, EM_ARM, "/lib/ld-linux-aarch64.so.1",
                             .rebuild_advice = "Build it for arm64."};

const char *processor_description(void)
{
    const unsigned long has_atomics = 1 << 8; // Linux's HWCAP_ATOMICS.

    return getauxval(AT_HWCAP) & has_atomics ? "arm64 with LSE" : "arm64 without LSE";
}

// Only the kernel can ask the processor.
bool processor_is_virtual(void)
{
    return false;
}
