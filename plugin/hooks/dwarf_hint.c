// Says what to do when the core of Valgrind 3.19 gives up on DWARF 5.
#include "base/host.h"
#include "base/obstacles.h"
#include "base/text.h"
#include "plugin/hooks/hints.h"

void vgModuleLocal_img_get(void *bytes, void *image, ULong offset, SizeT size);

// The object whose lines the core is reading, and the name of one that it could not make out.
static const DebugInfo *object_being_read;
static char *unreadable_object;

static void note_unreadable_object(void)
{
    if (object_being_read && !unreadable_object)
        unreadable_object =
            harmless(text_join(VG_(DebugInfo_get_filename)(object_being_read), NULL));
}

// Split DWARF misleads the reader without a complaint, so the units' headers have to tell.
static bool has_skeleton_unit(const Section *units)
{
    enum { SKELETON = 4 };
    struct {
        uint32_t length;
        uint16_t version;
        uint8_t type;
    } header;

    for (ULong at = 0; units->image && at + sizeof header <= units->size;
         at += sizeof header.length + header.length) {
        vgModuleLocal_img_get(&header, units->image, units->offset + at, sizeof header);
        if (header.version == 5 && header.type == SKELETON)
            return true;
    }
    return false;
}

void hints_before_reading(const DebugInfo *object, const Section *units)
{
    object_being_read = object;
    if (has_skeleton_unit(units))
        note_unreadable_object();
}

static void explain_unreadable_object(void)
{
    if (!unreadable_object)
        return;
    VG_(umsg)(HINT_PREFIX DWARF_5_PROBLEM ", which %s has.\n", unreadable_object);
    VG_(umsg)(HINT_PREFIX DWARF_5_REMEDY "\n");
    host_free(unreadable_object);
    unreadable_object = NULL;
}

// The reader complains of a form that it does not know, and reads on from the wrong place. Then it
// gets through, exits, or fails an assertion, which prints something else here.
HOOK(UInt, vgPlain_printf, const HChar *format, ...)
{
    va_list arguments;

    if (text_after(format, "### unhandled dwarf2 abbrev form"))
        note_unreadable_object();
    else
        explain_unreadable_object();
    va_start(arguments, format);
    UInt length = VG_(vprintf)(format, arguments);
    va_end(arguments);
    return length;
}

// The step after an object has been read.
HOOK(void, vgModuleLocal_canonicaliseTables, DebugInfo *object)
{
    explain_unreadable_object();
    object_being_read = NULL;
    __real_vgModuleLocal_canonicaliseTables(object);
}

HOOK(void, vgPlain_exit, Int status)
{
    explain_unreadable_object();
    __real_vgPlain_exit(status);
}
