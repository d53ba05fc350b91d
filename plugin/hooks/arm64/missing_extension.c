#include "plugin/hooks/hints.h"

static bool holds_sve(Addr address)
{
    enum { GROUP_SHIFT = 25, GROUP_MASK = 0xf, SVE_GROUP = 2 };

    return VG_(am_is_valid_for_client)(address, sizeof(uint32_t), VKI_PROT_READ) &&
           (*(const uint32_t *)address >> GROUP_SHIFT & GROUP_MASK) == SVE_GROUP;
}

// udf
bool is_deliberate_trap(Addr address)
{
    return !VG_(am_is_valid_for_client)(address, sizeof(uint32_t), VKI_PROT_READ) ||
           *(const uint32_t *)address <= UINT16_MAX;
}

const MissingExtension missing_extension = {
    "Valgrind cannot run SVE instructions",
    "Build without -mcpu=native, or add +nosve to it (Rust: -C target-cpu=generic).", holds_sve};
