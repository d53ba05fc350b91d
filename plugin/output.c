#include "plugin/output.h"

#include "base/host.h"
#include "base/profile_syntax.h"
#include "base/text.h"
#include "plugin/core_private.h"
#include "plugin/identity.h"
#include "plugin/options.h"
#include "plugin/system.h"

#define FIRST_FOLDER_OPTION "--first-process-folder"
#define INHERITED_FD_OPTION "--inherited-output-fd"

enum { PUBLIC_MODE = 0666, PRIVATE_MODE = 0600, WRITE_LOCK = 1, NO_CONTROLLING_TERMINAL = 0400 };

static struct {
    const char *option; // "--cachesim-out-file"
    const char *pattern;
    bool stock_names;
    const char *first_folder; // Set by the process that we replaced, if any.
    uint64_t inherited_fd;
} settings;

static struct {
    char *path;
    int fd;         // Minus the errno value if there is no file.
    bool is_stream; // A device, a pipe or one of the program's descriptors: never rewound.
} file;

void output_add_options(void)
{
    static Option table[] = {
        {NULL, "<file>", option_text, &settings.pattern, .help = NULL},
        {NULL, "<file>", option_text, &settings.pattern, .help = NULL},
        {"--stock-names", "no|yes", option_flag, &settings.stock_names, .help = NULL},
        {FIRST_FOLDER_OPTION, "<folder>", option_text, &settings.first_folder, .help = NULL},
        {INHERITED_FD_OPTION, "<fd>", option_number, &settings.inherited_fd, .most = INT32_MAX},
        {0},
    };

    settings.option = text_join("--", identity()->name, "-out-file", NULL);
    table[0].name = settings.option;
    table[0].help = text_join("where to write the profile [", identity()->name, ".out.%p]", NULL);
    table[1].name = text_join("--", identity()->stock_name, "-out-file", NULL);
    options_add(table);
}

static bool pattern_has_pid(void)
{
    for (const char *next = settings.pattern; *next; next++)
        if (*next == '%' && next[1] && *++next == 'p')
            return true;
    return false;
}

static const char *first_folder(void)
{
    return settings.first_folder ? settings.first_folder : VG_(get_startup_wd)();
}

// A relative name starts from where the run began, wherever this image was started.
static char *expand_pattern(void)
{
    if (settings.pattern[0] == '/' || !settings.first_folder)
        return VG_(expand_file_name)(settings.option, settings.pattern);
    char *rooted = text_join("/", settings.pattern, NULL);
    char *expanded = VG_(expand_file_name)(settings.option, rooted);
    char *path = text_join(settings.first_folder, expanded, NULL);
    host_free(rooted);
    host_free(expanded);
    return path;
}

static bool names_a_stream(const char *path)
{
    static const char *const descriptors[] = {"/dev/stdout", "/dev/stderr", "/dev/fd/",
                                              "/proc/self/fd/"};
    struct vg_stat status;

    for (size_t i = 0; i < COUNT_OF(descriptors); i++)
        if (text_after(path, descriptors[i]))
            return true;
    return !sr_isError(VG_(stat)(path, &status)) && !VKI_S_ISREG(status.mode);
}

static void set_path(char *path)
{
    host_free(file.path);
    file.path = path;
}

static void open_path(int flags, int mode)
{
    file.fd = system_open(file.path, VKI_O_WRONLY | NO_CONTROLLING_TERMINAL | flags, mode);
    if (file.fd < 0)
        return;
    file.fd = VG_(safe_fd)(file.fd);
    if (!file.is_stream) // A failure here shows again when the profile is written.
        system_write_all(file.fd, PROFILE_UNFINISHED_MARK "\n", sizeof PROFILE_UNFINISHED_MARK);
}

// Creates the first of STEM, STEM.1, STEM.2... that does not exist.
static void create_unused(const char *stem, int mode)
{
    for (uint64_t number = 0;; number++) {
        set_path(text_join(stem, number ? "." : NULL, text_decimal(number).text, NULL));
        open_path(VKI_O_CREAT | VKI_O_EXCL, mode);
        if (file.fd != -VKI_EEXIST)
            return;
    }
}

// A later process of the run overwrites nothing, and is not stopped for want of a file.
static void open_for_descendant(void)
{
    char *expanded = expand_pattern();
    char *stem = text_join(expanded, pattern_has_pid() ? NULL : ".",
                           text_decimal((uint64_t)VG_(getpid)()).text, NULL);

    file.is_stream = false;
    create_unused(stem, PUBLIC_MODE);
    if (file.fd < 0) {
        const char *cause = system_error_text(-file.fd);
        char *private_stem = text_join(VG_(tmpdir)(), "/", VG_(basename)(stem), NULL);
        create_unused(private_stem, PRIVATE_MODE);
        VG_(umsg)("Cannot create %s (%s); the profile goes to %s\n", stem, cause, file.path);
        host_free(private_stem);
    }
    host_free(stem);
    host_free(expanded);
}

static void fail(const char *action, int error)
{
    const char *cause = system_error_text(error);

    VG_(fmsg)("%s: cannot %s %s: %s\n", identity()->name, action, file.path, cause);
    VG_(exit)(1);
}

void output_open(void)
{
    const char *tool = settings.stock_names ? identity()->stock_name : identity()->name;

    if (!settings.pattern)
        settings.pattern = text_join(tool, ".out.%p", NULL);
    if (settings.inherited_fd) {
        set_path(expand_pattern());
        file.is_stream = true;
        file.fd = VG_(safe_fd)((int)settings.inherited_fd);
    } else if (settings.first_folder) {
        open_for_descendant();
    } else {
        set_path(expand_pattern());
        file.is_stream = names_a_stream(file.path);
        open_path(file.is_stream ? VKI_O_APPEND : VKI_O_CREAT | VKI_O_TRUNC, PUBLIC_MODE);
        if (file.fd < 0)
            fail("open", -file.fd);
    }
}

void output_reopen(void)
{
    if (file.is_stream) // All processes of the run share it.
        return;
    if (file.fd >= 0)
        VG_(close)(file.fd);
    open_for_descendant();
}

static int write_to_file(void *context UNUSED, const char *bytes, size_t length)
{
    return -system_write_all(file.fd, bytes, length);
}

static int count_bytes(void *total, const char *bytes UNUSED, size_t length)
{
    *(size_t *)total += length;
    return 0;
}

// The header goes in last. Until then no reader, ours or stock, takes the file for a profile.
static int write_file(Writer *writer, OutputPart *header, OutputPart *body)
{
    size_t header_size = 0;

    writer_init(writer, count_bytes, &header_size);
    header(writer);
    writer_flush(writer);

    writer_init(writer, write_to_file, NULL);
    VG_(lseek)(file.fd, 0, VKI_SEEK_SET);
    writer_text(writer, PROFILE_UNFINISHED_MARK);
    for (size_t size = sizeof PROFILE_UNFINISHED_MARK; size < header_size; size++)
        writer_char(writer, ' ');
    writer_char(writer, '\n');
    body(writer);
    writer_flush(writer);

    VG_(lseek)(file.fd, 0, VKI_SEEK_SET);
    header(writer);
    int error = writer_flush(writer);
    return error ? error : (int)-SYSTEM_CALL(close, (UWord)file.fd);
}

// The lock keeps the profiles of several processes from mixing. Closing any copy of the
// descriptor drops it, as does the end of the process.
static int write_stream(Writer *writer, OutputPart *header, OutputPart *body)
{
    struct vki_flock lock = {.l_type = WRITE_LOCK};

    SYSTEM_CALL(fcntl, (UWord)file.fd, VKI_F_SETLKW, (UWord)&lock);
    writer_init(writer, write_to_file, NULL);
    header(writer);
    body(writer);
    return writer_flush(writer);
}

static void hand_over_to_next_image(void)
{
    options_pass_on(settings.option, settings.pattern);
    options_pass_on(FIRST_FOLDER_OPTION, first_folder() ? first_folder() : "/");
    if (!file.is_stream)
        return;

    // Opening a pipe again would be too late: its reader leaves when the last writer closes.
    SYSTEM_CALL(fcntl, (UWord)file.fd, VKI_F_SETFD, 0);
    options_pass_on(INHERITED_FD_OPTION, text_decimal((uint64_t)file.fd).text);
}

void output_finish(Ending ending, OutputPart *header, OutputPart *body)
{
    static Writer writer;

    if (file.fd < 0)
        fail("open", -file.fd);
    int error = (file.is_stream ? write_stream : write_file)(&writer, header, body);
    if (error)
        fail("write", error);
    if (ending == ENDS_BY_TRACED_EXEC)
        hand_over_to_next_image();
}

const char *output_path(void)
{
    return file.path;
}
