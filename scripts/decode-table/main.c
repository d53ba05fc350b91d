// Builds the decoder's table: tries each opcode under every key, and keeps only the choices that
// make a difference.
#include <err.h>
#include <stdio.h>
#include <string.h>

#include "base/compiler.h"
#include "scripts/decode-table/describe.h"
#include "scripts/decode-table/table.h"

static Table table;

typedef struct {
    OpcodeMap map;
    uint8_t opcode;
} Opcode;

static void add_mnemonics(Mnemonics *to, const Mnemonics *from)
{
    for (size_t i = 0; i < COUNT_OF(to->bits); i++)
        to->bits[i] |= from->bits[i];
}

static void add_mnemonic(Mnemonics *to, ZydisMnemonic mnemonic)
{
    to->bits[mnemonic / 64] |= 1ULL << mnemonic % 64;
}

static void check_room(void)
{
    if (table.row_count >= CHOICE_INDEX_LIMIT || table.choice_count / 2 >= CHOICE_INDEX_LIMIT)
        errx(1, "the table has outgrown CHOICE_INDEX_BITS");
}

static bool holds_row(unsigned index, const Row *row)
{
    return memcmp((const char *)&table.rows[index].row, (const char *)row, sizeof *row) == 0;
}

static unsigned store_row(const Row *row)
{
    for (unsigned i = 0; i < table.row_count; i++)
        if (holds_row(i, row))
            return i;
    check_room();
    memcpy(&table.rows[table.row_count].row, row, sizeof *row);
    return table.row_count++;
}

static ChoiceList *store_list(const ChoiceList *list)
{
    ChoiceList *stored = table.lists;

    for (; stored < table.lists + table.list_count; stored++)
        if (stored->count == list->count &&
            memcmp(stored->choices, list->choices, sizeof list->choices) == 0)
            return stored;
    check_room();
    *stored = *list;
    stored->index = table.choice_count;
    table.choice_count += list->count;
    table.list_count++;
    return stored;
}

static Choice choose_row(Opcode opcode, Key key, Mnemonics *mnemonics)
{
    Probe probe;
    Row row;

    if (!probe_opcode(&probe, opcode.map, opcode.opcode, key) || !describe(&row, &probe))
        return 0;

    unsigned index = store_row(&row);

    add_mnemonic(&table.rows[index].mnemonics, probe.instruction.mnemonic);
    add_mnemonic(mnemonics, probe.instruction.mnemonic);
    return ROW(index);
}

// How many values of the selector's bits an instruction of the map can tell apart.
static unsigned count_values(Selector selector, OpcodeMap map, Key key)
{
    unsigned all = selector_bits[selector].mask + 1;
    bool is_legacy = map < MAP_VEX_0F, is_evex = map >= MAP_EVEX_0F;

    switch (selector) {
    case BY_RM:
        return is_legacy && key_bits(key, BY_MODE) ? all : 1;
    case BY_REX_B:
        return map == MAP_PLAIN ? all : 1;
    case BY_SIZE:
        return is_legacy ? all : 1;
    case BY_WIDTH:
        return is_legacy ? 1 : all;
    case BY_BROADCAST:
        return is_evex ? all : 1;
    case BY_LENGTH:
        return is_legacy ? 1 : 2U << is_evex;
    default:
        return all;
    }
}

// KEY has the bits of the selectors before SELECTOR.
static Choice choose(Opcode opcode, Selector selector, Key key, Mnemonics *mnemonics)
{
    while (selector < SELECTOR_COUNT && count_values(selector, opcode.map, key) == 1)
        selector++;
    if (selector == SELECTOR_COUNT)
        return choose_row(opcode, key, mnemonics);

    ChoiceList list = {.count = count_values(selector, opcode.map, key)};
    bool differ = false;

    for (unsigned i = 0; i < list.count; i++) {
        Key longer_key = key | i << selector_bits[selector].place;

        list.choices[i] = choose(opcode, selector + 1, longer_key, &list.mnemonics);
        differ |= list.choices[i] != list.choices[0];
    }
    add_mnemonics(mnemonics, &list.mnemonics);
    if (!differ)
        return list.choices[0];

    ChoiceList *stored = store_list(&list);

    add_mnemonics(&stored->mnemonics, &list.mnemonics);
    return LIST(selector, stored->index);
}

int main(void)
{
    uint64_t version = ZydisGetVersion();

    if (ZYDIS_VERSION_MAJOR(version) != 4 || ZYDIS_VERSION_MINOR(version) != 0)
        errx(1, "the corrections are for Zydis 4.0, and this is another version");
    store_row(&(Row){.flow = FLOW_UNKNOWN});
    for (OpcodeMap map = 0; map < MAP_COUNT; map++) {
        for (unsigned opcode = 0; opcode < 256; opcode++) {
            FirstChoice *first = &table.first_choices[map][opcode];

            first->choice = choose((Opcode){map, opcode}, NO_SELECTOR + 1, 0, &first->mnemonics);
        }
    }
    table_print(&table);
    if (fflush(stdout) != 0 || ferror(stdout))
        err(1, "cannot write the table");
    return 0;
}
