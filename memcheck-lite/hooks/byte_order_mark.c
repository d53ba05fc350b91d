// The core reads suppression files itself, and would take a byte-order mark for bad syntax.
#include "base/text.h"
#include "plugin/hooks/hook.h"

static bool is_suppression_file(const HChar *path)
{
    XArray *files = VG_(clo_suppressions);

    for (Word i = 0; files && i < VG_(sizeXA)(files); i++)
        if (*(const HChar **)VG_(indexXA)(files, i) == path)
            return true;
    return false;
}

// A pipe cannot be rewound, so it is left alone.
static void skip_mark(Int fd)
{
    char start[sizeof TEXT_BYTE_ORDER_MARK] = "";

    if (VG_(lseek)(fd, 0, VKI_SEEK_CUR) == 0 &&
        (VG_(read)(fd, start, sizeof start - 1) < 0 || !text_equals(start, TEXT_BYTE_ORDER_MARK)))
        VG_(lseek)(fd, 0, VKI_SEEK_SET);
}

HOOK(SysRes, vgPlain_open, const HChar *path, Int flags, Int mode)
{
    SysRes result = __real_vgPlain_open(path, flags, mode);

    if (!sr_isError(result) && is_suppression_file(path))
        skip_mark((Int)sr_Res(result));
    return result;
}
