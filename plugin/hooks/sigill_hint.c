// Says what to do when the core gives up on an instruction or on DWARF 5. The program is not
// searched in advance: these wrappers watch the core at work, so a sound program starts no slower.
#include "plugin/hooks/hints.h"

#include "base/host.h"
#include "base/obstacles.h"
#include "base/text.h"
#include "plugin/compat.h"

// Where the latest illegal instruction was, if it was one of the missing extension.
static char *extension_place;

// The object whose lines the core is reading, and the name of one that it could not make out.
static const DebugInfo *object_being_read;
static char *unreadable_object;

// For a terminal: a file's name may hold anything.
static char *harmless(char *text)
{
    for (char *next = text; *next; next++)
        if ((uint8_t)*next < ' ' || (uint8_t)*next > '~')
            *next = '?';
    return text;
}

// The program may be probing, and survive. So the hint waits for its death.
void __wrap_vgPlain_synth_sigill(ThreadId thread, Addr address)
{
    const HChar *function;

    host_free(extension_place);
    extension_place = NULL;
    if (missing_extension.holds(address)) {
        bool is_named = VG_(get_fnname)(VG_(current_DiEpoch)(), address, &function);
        extension_place =
            harmless(text_join(is_named ? function : text_hexadecimal(address).text, NULL));
    }
    __real_vgPlain_synth_sigill(thread, address);
}

// A crash handler raises the signal again, or aborts.
void __wrap_vgPlain_kill_self(Int signal)
{
    if (extension_place && (signal == VKI_SIGILL || signal == VKI_SIGABRT)) {
        VG_(umsg)(HINT_PREFIX "%s, and met one in %s.\n", missing_extension.problem,
                  extension_place);
        VG_(umsg)(HINT_PREFIX "%s\n", missing_extension.remedy);
    }
    __real_vgPlain_kill_self(signal);
}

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
    if (VALGRIND_AT_LEAST(FIRST_MINOR_FOR_ALL_DWARF_5))
        return;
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
UInt __wrap_vgPlain_printf(const HChar *format, ...)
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
void __wrap_vgModuleLocal_canonicaliseTables(DebugInfo *object)
{
    explain_unreadable_object();
    object_being_read = NULL;
    __real_vgModuleLocal_canonicaliseTables(object);
}

void __wrap_vgPlain_exit(Int status)
{
    explain_unreadable_object();
    __real_vgPlain_exit(status);
}
