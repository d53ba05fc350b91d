// The core joins a row of a line table to the one that it got last if the two touch and have the
// same line number, even if they are of different files. So an earlier row is repeated between
// them, and the core drops that repetition when it sorts the table.
#include "plugin/hooks/hook.h"

typedef struct {
    const DebugInfo *object;
    UInt generation, file;
    Addr start, end;
    Int line;
} Row;

HOOK(void, vgModuleLocal_addLineInfo, DebugInfo *object, UInt file, Addr start, Addr end, Int line,
     Int serial)
{
    static Row last, earlier; // The second is the latest that nothing was joined to.
    UInt generation = VG_(debuginfo_generation)();

    if (start == end)
        return;
    if (line != last.line)
        earlier = last;
    else if (file != last.file && start == last.end && earlier.object == object &&
             earlier.generation == generation)
        __real_vgModuleLocal_addLineInfo(object, earlier.file, earlier.start, earlier.end,
                                         earlier.line, serial);
    last = (Row){object, generation, file, start, end, line};
    __real_vgModuleLocal_addLineInfo(object, file, start, end, line, serial);
}
