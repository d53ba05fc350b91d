#include "callcount/stubs.h"

#include "base/text.h"

enum { BND_PREFIX = 0xf2, SHORTEST_ENTRY = 8, CALL = 0xe8, CALL_LENGTH = 5 };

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

bool retpoline_starts_at(Addr address)
{
    static const uint8_t pause_and_lfence[] = {0xf3, 0x90, 0x0f, 0xae, 0xe8};
    const uint8_t *code = (const uint8_t *)address;
    size_t length = CALL_LENGTH + sizeof pause_and_lfence;

    return VG_(am_is_valid_for_client)(address, length, VKI_PROT_READ) && *code == CALL &&
           VG_(memcmp)(code + CALL_LENGTH, pause_and_lfence, sizeof pause_and_lfence) == 0;
}

bool is_name_of_thunk(const char *name)
{
    return text_after(name, "__x86_indirect_thunk") || text_after(name, "__x86_return_thunk") ||
           text_after(name, "__llvm_retpoline_");
}
