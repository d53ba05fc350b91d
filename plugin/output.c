#include "plugin/output.h"

#include "base/host.h"
#include "base/profile_syntax.h"
#include "base/text.h"
#include "plugin/core_private.h"
#include "plugin/identity.h"
#include "plugin/options.h"
#include "plugin/output_name.h"
#include "plugin/system.h"

#define INHERITED_FD_OPTION "--inherited-output-fd"

enum { PUBLIC_MODE = 0666, PRIVATE_MODE = 0600 };

// Linux's values, which Valgrind's headers lack.
enum { WRITE_LOCK = 1, NO_CONTROLLING_TERMINAL = 0400, FILE_SIZE_LIMIT = 1 };

static uint64_t inherited_fd;

static struct {
    char *path;
    int fd;         // Minus the errno value if there is no file.
    bool is_stream; // A device, a pipe or one of the program's descriptors: never rewound.
} file;

void output_add_options(void)
{
    static const Option table[] = {
        {INHERITED_FD_OPTION, "<fd>", option_number, &inherited_fd, .most = INT32_MAX},
        {0},
    };

    output_name_add_options();
    options_add(table);
}

// The descriptor that PATH stands for, or -1.
static int descriptor_named(const char *path)
{
    const char *digits = text_after(path, "/dev/fd/");
    uint64_t number;

    if (text_equals(path, "/dev/stdout"))
        return 1;
    if (text_equals(path, "/dev/stderr"))
        return 2;
    if (!digits)
        digits = text_after(path, "/proc/self/fd/");
    if (!digits || !text_read_number(&digits, &number) || *digits || number > INT32_MAX)
        return -1;
    return (int)number;
}

static bool is_special_file(const char *path)
{
    struct vg_stat status;

    return !sr_isError(VG_(stat)(path, &status)) && !VKI_S_ISREG(status.mode);
}

static void set_path(char *path)
{
    host_free(file.path);
    file.path = path;
}

// A failure shows again when the profile is written. A write beyond the size limit, though,
// would send the program a signal.
static void mark_unfinished(void)
{
    static const char line[] = PROFILE_UNFINISHED_MARK "\n";
    struct vki_rlimit limit;

    if (VG_(getrlimit)(FILE_SIZE_LIMIT, &limit) == 0 && limit.rlim_cur >= sizeof line)
        system_write_all(file.fd, line, sizeof line - 1);
}

static void open_path(int flags, int mode)
{
    file.fd = system_open(file.path, VKI_O_WRONLY | NO_CONTROLLING_TERMINAL | flags, mode);
    if (file.fd < 0)
        return;
    file.fd = VG_(safe_fd)(file.fd);
    if (!file.is_stream)
        mark_unfinished();
}

// Opening it again would give a second offset, and the program would write over the profile.
static void share_descriptor(int fd)
{
    long flags = SYSTEM_CALL(fcntl, (UWord)fd, VKI_F_GETFL);
    bool is_writable = flags >= 0 && (flags & VKI_O_ACCMODE) != VKI_O_RDONLY;

    file.fd = is_writable ? (int)SYSTEM_CALL(dup, (UWord)fd) : -VKI_EBADF;
    if (file.fd >= 0)
        file.fd = VG_(safe_fd)(file.fd);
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
    char *stem = output_name_with_pid();

    create_unused(stem, PUBLIC_MODE);
    if (file.fd < 0) {
        VG_(umsg)("Cannot create %s: %s\n", stem, system_error_text(-file.fd));
        char *private_stem = text_join(VG_(tmpdir)(), "/", VG_(basename)(stem), NULL);
        create_unused(private_stem, PRIVATE_MODE);
        if (file.fd >= 0)
            VG_(umsg)("The profile goes to %s instead\n", file.path);
        host_free(private_stem);
    }
    host_free(stem);
}

static void fail(const char *action, int error)
{
    const char *cause = system_error_text(error);

    VG_(fmsg)("%s: cannot %s %s: %s\n", identity()->name, action, file.path, cause);
    VG_(exit)(1);
}

static void open_for_first_process(void)
{
    set_path(output_name());
    int descriptor = descriptor_named(file.path);

    file.is_stream = descriptor >= 0 || is_special_file(file.path);
    if (descriptor >= 0)
        share_descriptor(descriptor);
    else
        open_path(file.is_stream ? VKI_O_APPEND : VKI_O_CREAT | VKI_O_TRUNC, PUBLIC_MODE);
    if (file.fd < 0)
        fail("open", -file.fd);
}

void output_open(void)
{
    output_name_start();
    if (inherited_fd) {
        set_path(output_name());
        file.is_stream = true;
        file.fd = VG_(safe_fd)((int)inherited_fd);
    } else if (output_name_is_first_image()) {
        open_for_first_process();
    } else {
        open_for_descendant();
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
    output_name_pass_on();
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
