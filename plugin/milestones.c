// A block is translated just before it first runs, with the registers as it will find them. So the
// start-up can be followed without a symbol, and without any generated code:
//   - a loader jumps to the entry point, in another file, with the stack as empty as at the start;
//   - the code there calls the C library with main, argc and argv, where argc lies below argv.
// A program that makes no such call has no main, and has started once it is at its entry point.
#include "plugin/milestones.h"

#include "base/milestones.h"
#include "base/text.h"
#include "plugin/guest.h"
#include "plugin/options.h"

// The call comes in the second block with glibc, and in the third or fourth with musl.
enum { BLOCKS_TO_NAME_MAIN = 6 };

enum { MAIN_THREAD = 1, STANDARD_ERROR = 2, MOST_LINES_SAID = 8, LONGEST_LINE = 300 };

typedef enum { OFF, LOADER_FIRST, PROGRAM_FIRST } Mode;

static unsigned mode;
static enum { LOADING, ENTERED, MAIN_IS_DUE, RUNNING } stage;
static Addr first_address, first_sp, main_address;
static unsigned blocks_since_entry;

void milestones_add_options(void)
{
    static const Option table[] = {
        {MILESTONES_OPTION, "no|loader|program", option_choice, .target = &mode},
        {0},
    };

    options_add(table);
}

void milestones_note(const char *name, const char *value)
{
    if (mode != OFF)
        VG_(umsg)(MILESTONE_PREFIX "%s%s\n", name, value);
}

static bool is_readable(Addr start, SizeT length)
{
    return VG_(am_is_valid_for_client)(start, length, VKI_PROT_READ);
}

static bool is_entry_point(ThreadId thread, Addr address)
{
    const NSegment *code = VG_(am_find_nsegment)(address);

    return mode == PROGRAM_FIRST || (VG_(get_SP)(thread) >= first_sp && code &&
                                     code->ino != VG_(am_find_nsegment)(first_address)->ino);
}

// The log's stacks have addresses, and the gate needs offsets.
static void note_objects(void)
{
    for (const DebugInfo *object = NULL; (object = VG_(next_DebugInfo)(object));)
        VG_(umsg)(MILESTONE_PREFIX MILESTONE_OBJECT "%#lx %s\n",
                  (UWord)VG_(DebugInfo_get_text_bias)(object), VG_(DebugInfo_get_filename)(object));
}

// Zero unless the arguments are main, argc and argv.
static Addr main_among_arguments(ThreadId thread)
{
    Addr function = guest_register(thread, GUEST_ARGUMENT_1_OFFSET);
    UInt count = (UInt)guest_register(thread, GUEST_ARGUMENT_2_OFFSET);
    Addr below_list = guest_register(thread, GUEST_ARGUMENT_3_OFFSET) - sizeof(UWord);

    if (below_list < first_sp || !is_readable(below_list, sizeof(UWord)) ||
        *(const UWord *)below_list != count)
        return 0;
    return VG_(am_is_valid_for_client)(function, 1, VKI_PROT_EXEC) ? function : 0;
}

bool milestones_watch_blocks(void)
{
    return mode != OFF && stage != RUNNING;
}

void milestones_before_block(ThreadId thread, Addr address)
{
    if (!milestones_watch_blocks())
        return;
    if (!first_address) {
        first_address = address;
        first_sp = VG_(get_SP)(thread);
    }
    if (stage == LOADING && is_entry_point(thread, address)) {
        stage = ENTERED;
        milestones_note(MILESTONE_ENTRY, "");
        note_objects();
    } else if (stage == ENTERED && thread == MAIN_THREAD) {
        main_address = main_among_arguments(thread);
        if (main_address) {
            stage = MAIN_IS_DUE;
            milestones_note(MILESTONE_MAIN_IS_DUE, "");
        } else if (++blocks_since_entry == BLOCKS_TO_NAME_MAIN) {
            stage = RUNNING;
        }
    }
    if (stage == MAIN_IS_DUE && address == main_address) {
        stage = RUNNING;
        milestones_note(MILESTONE_MAIN, "");
    }
}

// VEX has decoded the block at the entry point before milestones_before_block sees it.
bool milestones_allow_chasing(void)
{
    if (mode == OFF || stage > ENTERED)
        return true;
    return stage == LOADING && VG_(get_SP)(MAIN_THREAD) < first_sp;
}

// The loader says why it stops, but a test driver may hide that.
static void note_said(Addr text, SizeT length)
{
    static char line[LONGEST_LINE + 1];
    static size_t used, lines;

    if (!is_readable(text, length))
        return;
    for (const char *next = (const char *)text; length-- && lines < MOST_LINES_SAID; next++) {
        if (*next != '\n' && used < LONGEST_LINE) {
            line[used++] = *next;
        } else if (*next == '\n' && used) {
            line[used] = '\0';
            milestones_note(MILESTONE_SAID, line);
            used = 0;
            lines++;
        }
    }
}

static void note_all_said(Addr list, UWord count)
{
    const struct vki_iovec *part = (const struct vki_iovec *)list;

    for (; count-- && is_readable((Addr)part, sizeof *part); part++)
        note_said((Addr)part->iov_base, part->iov_len);
}

void milestones_before_syscall(ThreadId thread, UInt number, const UWord *arguments)
{
    if (mode == OFF)
        return;
    if (number == __NR_exit_group || (number == __NR_exit && thread == MAIN_THREAD))
        milestones_note(MILESTONE_EXIT, text_decimal((uint8_t)arguments[0]).text);
    else if (stage != RUNNING && number == __NR_write && arguments[0] == STANDARD_ERROR)
        note_said(arguments[1], arguments[2]);
    else if (stage != RUNNING && number == __NR_writev && arguments[0] == STANDARD_ERROR)
        note_all_said(arguments[1], arguments[2]);
}
