#include "callcount/amd64/plt.h"

enum { BND_PREFIX = 0xf2, SHORTEST_ENTRY = 8 };

bool plt_is_plain_entry(Addr address)
{
    static const uint8_t endbr64[] = {0xf3, 0x0f, 0x1e, 0xfa}, jump_through_table[] = {0xff, 0x25};
    const uint8_t *code = (const uint8_t *)address;

    if (!VG_(am_is_valid_for_client)(address, SHORTEST_ENTRY, VKI_PROT_READ))
        return false;
    if (VG_(memcmp)(code, endbr64, sizeof endbr64) == 0)
        code += sizeof endbr64;
    code += *code == BND_PREFIX;
    return VG_(memcmp)(code, jump_through_table, sizeof jump_through_table) == 0;
}
