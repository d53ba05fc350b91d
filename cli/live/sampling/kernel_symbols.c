#include "cli/live/sampling/kernel_symbols.h"

#include <stdlib.h>

#include "base/text.h"
#include "cli/support/files.h"
#include "cli/support/sorted.h"

typedef struct {
    uint64_t start;
    const char *name; // NULL for data.
    CodePlace *place;
} KernelSymbol;

static struct {
    bool is_read;
    char *text;
    ARRAY(KernelSymbol) symbols;
} kernel;

static int compare_symbols(const void *first, const void *second)
{
    const KernelSymbol *a = first, *b = second;

    return a->start != b->start ? compare_u64(a->start, b->start)
                                : compare_u64((uintptr_t)a->name, (uintptr_t)b->name);
}

// "ffffffff81000000 T name\t[module]". A hidden address is 0.
static void read_symbols(void)
{
    char *rest = kernel.text = files_read("/proc/kallsyms", NULL);

    kernel.is_read = true;
    for (char *line; (line = files_next_line(&rest));) {
        uint64_t start = strtoull(line, &line, 16);
        if (!start || strlen(line) <= strlen(" T "))
            continue;
        char *name = line + strlen(" T ");
        name[strcspn(name, "\t")] = '\0';
        ARRAY_PUSH(kernel.symbols,
                   (KernelSymbol){start, .name = text_has("tTwW", line[1]) ? name : NULL});
    }
    ARRAY_SORT(kernel.symbols, compare_symbols);
}

const CodePlace *kernel_symbols_place(uint64_t address)
{
    if (!kernel.is_read)
        read_symbols();

    KernelSymbol *symbol = SORTED_LAST_UP_TO(kernel.symbols, address);
    if (!symbol || !symbol->name)
        return NULL;
    if (!symbol->place) {
        symbol->place = words_alloc(sizeof(CodePlace) + sizeof(CodeFrame));
        symbol->place->frame_count = 1;
        symbol->place->frames[0].function = word(symbol->name);
    }
    return symbol->place;
}

bool kernel_symbols_are_hidden(void)
{
    return kernel.is_read && !kernel.symbols.count;
}
