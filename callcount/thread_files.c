#include "callcount/thread_files.h"

#include "base/text.h"
#include "plugin/dumps.h"
#include "plugin/output.h"

static bool is_triggered_by(const char *start)
{
    return dumps_trigger() && text_after(dumps_trigger(), start);
}

// Not opened. The names are Callgrind's: NAME-01, and NAME.3-01 for the third dump.
static OutputFile file_of(ThreadNumber thread)
{
    char suffix[64];
    UInt length = 0;

    if (dumps_trigger() && !is_triggered_by("Program termination"))
        length = VG_(sprintf)(suffix, ".%lu", dumps_part_number());
    VG_(sprintf)(suffix + length, "-%02u", thread);
    return output_companion(suffix);
}

static void write_file(OutputFile *file, const OutputContents *contents)
{
    VG_(unlink)(file->path);
    output_file_open(file, text_join(file->path, NULL), VKI_O_CREAT | VKI_O_EXCL, file->mode);
    if (file->fd < 0)
        output_file_fall_back(file, "thread's profile");
    if (file->fd < 0)
        output_file_fail(file, "open", -file->fd);
    int error = output_file_write(file, contents);
    if (error || (error = output_file_close(file)))
        output_file_fail(file, "write", error);
}

static void write_thread(Writer *writer, const OutputContents *contents, ThreadNumber thread)
{
    OutputFile file = file_of(thread);
    bool is_stream = !text_after(file.path, output_path());

    if (is_stream || dumps_are_combined() || is_triggered_by("Checkpoint")) {
        contents->header(writer);
        contents->body(writer);
    } else {
        // All output files share one writer, and the process's own is in the middle of using it.
        WriterSink *sink = writer->sink;
        void *context = writer->context;
        int error = writer_flush(writer);
        write_file(&file, contents);
        writer_init(writer, sink, context);
        writer->error = error;
    }
    host_free(file.path);
}

void thread_files_write(Writer *writer, const OutputContents *contents, const Tree *tree,
                        ThreadNumber *thread)
{
    Map active = {0};

    for (size_t i = 0; i < tree->links.count; i++) {
        const Link *link = links_at(&tree->links, i);
        if (link->calls || link->costs[0])
            map_put(&active, link->callee->thread, 0, &active);
    }
    for (*thread = 1; active.count; ++*thread)
        if (map_remove(&active, *thread, 0))
            write_thread(writer, contents, *thread);
    *thread = ALL_THREADS;
    map_free(&active);
}
