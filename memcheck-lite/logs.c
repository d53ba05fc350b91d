#include "memcheck-lite/logs.h"

#include "base/host.h"
#include "base/text.h"
#include "memcheck-lite/state/settings.h"
#include "plugin/core_private.h"
#include "plugin/output_file.h"
#include "plugin/system.h"

#define NOWHERE "/dev/null"

// A stream that an earlier image of this process has begun.
typedef struct {
    uint64_t fd;
    const char *pattern; // Of the file names of forked children.
} Inherited;

static Inherited inherited_log, inherited_xml;

const Option logs_options[] = {
    {"--inherited-log-fd", "<fd>", option_number, &inherited_log.fd, .most = INT32_MAX},
    {"--inherited-log-name", "<file>", option_text, .target = &inherited_log.pattern},
    {"--inherited-xml-fd", "<fd>", option_number, &inherited_xml.fd, .most = INT32_MAX},
    {"--inherited-xml-name", "<file>", option_text, .target = &inherited_xml.pattern},
    {"--borrowed-xml", "no|yes", option_flag, .target = &settings.borrows_xml},
    {0},
};

static void move_descriptor(int from, int to)
{
    VG_(dup2)(from, to);
    SYSTEM_CALL(fcntl, (UWord)to, VKI_F_SETFD, VKI_FD_CLOEXEC);
    VG_(close)(from);
}

// The core was told to write nowhere, so its preamble has not gone into the middle of the stream.
static void resume(OutputSink *sink, const char **pattern, Inherited inherited)
{
    move_descriptor((int)inherited.fd, sink->fd);
    *pattern = inherited.pattern;
    if (!inherited.pattern) {
        sink->kind = SINK_DESCRIPTOR;
        return;
    }
    // A child keeps its parent's file if the pattern gives the same name.
    sink->file_name = VG_(expand_file_name)("--log-file", inherited.pattern);
}

static const char *with_process_id(const char *pattern)
{
    bool is_device = text_after(pattern, "/dev/") && !text_after(pattern, "/dev/shm/");
    return is_device || VG_(strstr)(pattern, "%p") ? pattern : text_join(pattern, ".%p", NULL);
}

void logs_start(void)
{
    if (inherited_log.fd) {
        resume(&VG_(log_output_sink), &VG_(clo_log_fname_unexpanded), inherited_log);
        VG_(print_preamble)(False);
    }
    if (inherited_xml.fd)
        resume(&VG_(xml_output_sink), &VG_(clo_xml_fname_unexpanded), inherited_xml);

    const char *pattern = VG_(clo_xml_fname_unexpanded);
    struct vg_stat status;
    bool is_file =
        pattern && VG_(fstat)(VG_(xml_output_sink).fd, &status) == 0 && VKI_S_ISREG(status.mode);
    if (is_file)
        VG_(clo_xml_fname_unexpanded) = with_process_id(pattern);
}

// The core would end a child that cannot create its file, as after the program has called setuid.
static bool can_create(const char *pattern)
{
    char *path = VG_(expand_file_name)("--xml-file", pattern);
    int fd = system_open(path, VKI_O_WRONLY | VKI_O_CREAT, OUTPUT_PUBLIC_MODE);

    if (fd >= 0)
        VG_(close)(fd);
    host_free(path);
    return fd >= 0;
}

void logs_enter_fork_child(void)
{
    const char *pattern = VG_(clo_xml_fname_unexpanded);

    if (!VG_(clo_xml) || VG_(clo_child_silent_after_fork))
        return;
    settings.borrows_xml = !pattern || !VG_(strstr)(pattern, "%p") || !can_create(pattern);
    if (settings.borrows_xml && VG_(xml_output_sink).kind == SINK_FILE)
        VG_(xml_output_sink).kind = SINK_DESCRIPTOR;
}

// WORD is "log" or "xml".
static void hand_over(const char *word, const OutputSink *sink, const char *pattern)
{
    const char *file_option = text_join("--", word, "-file", NULL);

    // A child that was silenced speaks again after an exec, but must spare its parent's file.
    if (sink->fd < 0) {
        if (pattern)
            options_pass_on(file_option, with_process_id(pattern));
        options_pass_on(text_join("--inherited-", word, "-fd", NULL), "0");
        return;
    }
    SYSTEM_CALL(fcntl, (UWord)sink->fd, VKI_F_SETFD, 0);
    options_pass_on(file_option, NOWHERE);
    options_pass_on(text_join("--inherited-", word, "-fd", NULL),
                    text_decimal((uint64_t)sink->fd).text);
    if (pattern)
        options_pass_on(text_join("--inherited-", word, "-name", NULL), pattern);
}

static void end_xml(void)
{
    HChar elapsed[64];

    VG_(elapsed_wallclock_time)(elapsed, sizeof elapsed);
    VG_(printf_xml)("\n<status>\n  <state>FINISHED</state>\n  <time>%pS</time>\n</status>\n\n",
                    elapsed);
    VG_(show_error_counts_as_XML)();
    VG_(show_all_errors)(VG_(clo_verbosity), True, VG_(clo_show_error_list));
    VG_(printf_xml)("\n</valgrindoutput>\n\n");
}

void logs_finish(Ending ending)
{
    VG_(message_flush)();
    if (ending == ENDS_BY_TRACED_EXEC) {
        if (VG_(clo_log_fname_unexpanded))
            hand_over("log", &VG_(log_output_sink), VG_(clo_log_fname_unexpanded));
        if (VG_(clo_xml))
            hand_over("xml", &VG_(xml_output_sink), VG_(clo_xml_fname_unexpanded));
        options_pass_on("--borrowed-xml", settings.borrows_xml ? "yes" : "no");
    } else if (settings.borrows_xml) {
        VG_(xml_output_sink).fd = -1;
    } else if (ending == ENDS_BY_UNTRACED_EXEC && VG_(clo_xml)) {
        end_xml();
        VG_(message_flush)();
    }
}
