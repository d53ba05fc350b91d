#include "callcount/amd64/retpoline.h"

enum { CALL = 0xe8, CALL_LENGTH = 5 };

bool retpoline_starts_at(Addr address)
{
    static const uint8_t pause_and_lfence[] = {0xf3, 0x90, 0x0f, 0xae, 0xe8};
    const uint8_t *code = (const uint8_t *)address;
    size_t length = CALL_LENGTH + sizeof pause_and_lfence;

    return VG_(am_is_valid_for_client)(address, length, VKI_PROT_READ) && *code == CALL &&
           VG_(memcmp)(code + CALL_LENGTH, pause_and_lfence, sizeof pause_and_lfence) == 0;
}
