#include "callcount/model/layout.h"

#include "base/text.h"

static bool is_plt(const char *name)
{
    return text_equals(name, ".plt") || text_after(name, ".plt.") || text_equals(name, ".iplt");
}

void layout_read(Layout *layout, Bytes file)
{
    layout->segments = elf_loaded_segments(file);
    for (size_t i = 0; i < elf_section_count(file); i++) {
        ElfSection section = elf_section(file, i);
        if (is_plt(section.name))
            ARRAY_PUSH(layout->stubs,
                       (Extent){section.address, section.address + section.size, CODE_STUB, 0});
        else if (text_equals(section.name, ".eh_frame"))
            eh_frame_read(section.contents.start, section.contents.size, section.address,
                          &layout->functions);
    }
}

const Extent *extents_find(const ExtentList *extents, uint64_t address)
{
    size_t low = 0, high = extents->count;

    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (extents->items[middle].start <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 && address < extents->items[low - 1].end ? &extents->items[low - 1] : NULL;
}
