// Demangling all symbols would slow every start down. So they are sorted into buckets by a quick
// hash that namesakes share, and only a bucket with a function that runs is looked into.
#include "callcount/namesakes.h"

#include "base/text.h"
#include "plugin/core_private.h"
#include "plugin/symbols.h"

typedef struct {
    uint32_t hash;
    uint32_t next; // In its bucket.
} Link;

// The symbols of one object. Each goes by its index in the core's table and one, so 0 is none.
typedef struct {
    uint32_t count;
    uint32_t *buckets;
    Link *links;
} Index;

static Map indexes; // By object, and by its count of symbols: it may be rebuilt in place.
static Map numbers; // By index and offset.

// Rust's older mangling ends in a hash, which the name lacks.
static bool is_rust_hash(const char *text)
{
    enum { DIGITS = 16 };
    const char *digits = text_after(text, "17h");

    return digits && text_past(digits, TEXT_HEX_DIGITS) == digits + DIGITS && digits[DIGITS] == 'E';
}

// A name hides digits and capitals of its mangled form, as in "D0" and "D2", but no small letters
// other than those of escapes such as "$u20$". The exception is Rust's newer mangling, which one
// program may mix with the older.
static uint32_t hash_of(const HChar *symbol)
{
    bool is_mangled = symbol[0] == '_' && (symbol[1] == 'Z' || symbol[1] == 'R');
    bool is_in_escape = false;
    uint32_t hash = 0;

    if (is_mangled && symbol[1] == 'R')
        VG_(demangle)(True, False, symbol, &symbol);
    for (; *symbol && !(*symbol == '1' && is_rust_hash(symbol)); symbol++) {
        is_in_escape ^= *symbol == '$';
        bool is_small = (uint8_t)(*symbol - 'a') <= 'z' - 'a';
        uint32_t counts = is_mangled ? is_small && !is_in_escape : 1;
        hash += counts * (hash * 30 + (uint8_t)*symbol); // A branch would be mispredicted often.
    }
    return hash;
}

// The core keeps the symbols in the order of their addresses, and each bucket does too.
static Index *new_index(const DebugInfo *symbols, uint32_t count)
{
    Index *index = host_alloc(sizeof *index);

    *index = (Index){count, host_alloc(count * sizeof *index->buckets),
                     host_alloc((count + 1) * sizeof *index->links)};
    for (uint32_t i = count; i > 0; i--) {
        const HChar *symbol;
        Bool is_code;
        VG_(DebugInfo_syms_getidx)(symbols, (Int)i - 1, NULL, NULL, &symbol, NULL, &is_code, NULL,
                                   NULL);
        if (!is_code)
            continue;
        uint32_t hash = hash_of(symbol), *bucket = &index->buckets[hash % count];
        index->links[i] = (Link){hash, *bucket};
        *bucket = i;
    }
    return index;
}

// Numbers the symbols with HASH, if there are several. They lie BIAS from their offsets.
static void number_all(const Index *index, const DebugInfo *symbols, uint32_t hash, Addr bias)
{
    ARRAY(Addr) starts = {0};
    Map latest = {0}; // By name and file.

    for (uint32_t i = index->buckets[hash % index->count]; i; i = index->links[i].next) {
        if (index->links[i].hash != hash)
            continue;
        Addr start;
        VG_(DebugInfo_syms_getidx)(symbols, (Int)i - 1, &start, NULL, NULL, NULL, NULL, NULL, NULL);
        ARRAY_PUSH(starts, start);
    }
    for (size_t i = 0; starts.count > 1 && i < starts.count; i++) {
        FunctionSymbol *function = symbols_function_at(starts.items[i]);
        uint32_t name = function->name->id, file = symbols_home(function).file->id;
        uintptr_t number = (uintptr_t)map_get(&latest, name, file) + 1;
        map_put(&latest, name, file, (void *)number);
        map_put(&numbers, (uintptr_t)index, starts.items[i] - bias, (void *)number);
    }
    map_free(&latest);
    ARRAY_FREE(starts);
}

uint32_t namesakes_number(Addr start, Place place)
{
    const DebugInfo *symbols = VG_(find_DebugInfo)(VG_(current_DiEpoch)(), start);
    uint32_t count = symbols ? (uint32_t)VG_(DebugInfo_syms_howmany)(symbols) : 0;
    const HChar *symbol;

    if (!count)
        return 1;
    Index *index = map_get(&indexes, (uintptr_t)place.object, count);
    if (!index) {
        index = new_index(symbols, count);
        map_put(&indexes, (uintptr_t)place.object, count, index);
    }
    if (!map_get(&numbers, (uintptr_t)index, place.offset) &&
        VG_(get_fnname_raw)(VG_(current_DiEpoch)(), start, &symbol))
        number_all(index, symbols, hash_of(symbol), start - place.offset);
    return max_u64((uintptr_t)map_get(&numbers, (uintptr_t)index, place.offset), 1);
}
