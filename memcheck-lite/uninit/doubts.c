#include "memcheck-lite/uninit/doubts.h"

#include "base/map.h"

enum { LOAD, REGISTERS };

// Entries outlive unloaded code. That is harmless: a doubt only costs time.
static Map doubts;

void doubts_add_load(Addr instruction)
{
    map_put(&doubts, instruction, LOAD, &doubts);
}

bool doubts_include_load(Addr instruction)
{
    return map_get(&doubts, instruction, LOAD);
}

void doubts_add_registers(Addr block, Slots slots)
{
    map_put(&doubts, block, REGISTERS, (void *)(doubts_about_registers(block) | slots));
}

Slots doubts_about_registers(Addr block)
{
    return (Slots)map_get(&doubts, block, REGISTERS);
}
