#include "cachesim/explain/data.h"

#include "plugin/symbols.h"

static Map all;

Data *data_named(const char *kind, const char *name)
{
    const Name *interned = symbols_intern(name);
    uint64_t kind_key = symbols_intern(kind)->id;
    Data *data = map_get(&all, kind_key, interned->id);

    if (!data) {
        data = host_alloc(sizeof *data);
        *data = (Data){kind, interned, 0};
        map_put(&all, kind_key, interned->id, data);
    }
    return data;
}

void data_forget_numbers(void)
{
    MAP_FOR_EACH (entry, all)
        ((Data *)entry->value)->number_in_file = 0;
}
