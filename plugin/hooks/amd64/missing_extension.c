#include "plugin/hooks/hints.h"

#include "base/obstacles.h"

static size_t readable_length(Addr address)
{
    size_t length = 0;

    while (length < LONGEST_INSTRUCTION &&
           VG_(am_is_valid_for_client)(address + length, 1, VKI_PROT_READ))
        length++;
    return length;
}

static bool holds_avx_512(Addr address)
{
    return is_avx_512((const uint8_t *)address, readable_length(address));
}

const MissingExtension missing_extension = {AVX_512_PROBLEM, AVX_512_REMEDY, holds_avx_512};
