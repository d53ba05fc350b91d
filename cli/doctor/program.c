// Checks a program, and the libraries that it is linked with, for what would spoil a run.
#include <stdlib.h>
#include <sys/stat.h>

#include "base/obstacles.h"
#include "base/sanitizers.h"
#include "base/source_kinds.h"
#include "cli/doctor/inspection.h"
#include "cli/process/executable.h"
#include "cli/process/processor.h"
#include "cli/support/files.h"
#include "cli/support/words.h"

// Lists of what has been found, or NULL.
typedef struct {
    const char *avx_512;
    Obstacle sanitizer;
} Obstacles;

static void note_obstacles(Obstacles *obstacles, const char *path, const Inspection *file)
{
    const char *count = word_counted(file->avx_512_instructions, "instruction");

    if (file->sanitizer && !obstacles->sanitizer.problem)
        obstacles->sanitizer = (Obstacle){word_format(SANITIZER_PROBLEM, path, file->sanitizer),
                                          word_format(SANITIZER_REMEDY, file->sanitizer_option)};
    if (file->avx_512_functions)
        count = word_format("%s, in %s", count, file->avx_512_functions);
    if (file->avx_512_instructions)
        obstacles->avx_512 =
            word_append(obstacles->avx_512, ", ", word_format("%s has %s", path, count));
}

// A distribution builds for every x86-64, so its libraries ask the processor before AVX-512.
static bool is_of_distribution(const char *path)
{
    const char *real_path = files_real_path(path);

    return real_path && object_is_system_library(real_path);
}

static void check_libraries(Checkup *checkup, const char *path, Obstacles *obstacles)
{
    Libraries libraries = inspect_libraries(checkup, path);
    const char *problem = libraries.problem, *bare = NULL;

    ARRAY_FOR_EACH (library, libraries.paths) {
        bool is_own = !is_of_distribution(*library);
        Inspection file = inspect_file(checkup, *library, is_own);
        note_obstacles(obstacles, *library, &file);
        if (file.problem)
            problem = word_append(problem, ", ", word_format("%s: %s", *library, file.problem));
        else if (is_own && !file.has_lines)
            bare = word_append(bare, ", ", *library);
    }
    if (problem)
        checkup_add(checkup, "libraries", VERDICT_WARNING,
                    word_format("not all were checked: %s", problem),
                    "Set LD_LIBRARY_PATH as for a run.");
    else if (bare)
        checkup_add(checkup, "libraries", VERDICT_WARNING, word_format("no debug info in %s", bare),
                    "Build them with -g.");
    else
        checkup_add(checkup, "libraries", VERDICT_OK,
                    word_format("%zu checked with the program", libraries.paths.count), NULL);
    ARRAY_FREE(libraries.paths);
}

static void report_debug_info(Checkup *checkup, const Inspection *file, bool is_static)
{
    const char *finding = "none, and no symbols: reports will lack functions, files and lines";

    if (file->has_lines) {
        checkup_add(checkup, "debug info", VERDICT_OK, "reports will have files and lines", NULL);
        return;
    }
    if (file->has_symbols)
        finding = "none: reports will name functions, but no files or lines";
    else if (is_static)
        finding =
            word_format("%s, and memcheck-lite cannot check a static program's heap", finding);
    checkup_add(checkup, "debug info", VERDICT_WARNING, finding,
                file->has_symbols
                    ? "Build with -g."
                    : "Build with -g and do not strip, or install its debug package.");
}

static void report_avx_512(Checkup *checkup, const char *places, const Inspection *file,
                           bool is_static)
{
    if (!file->is_code_searched)
        checkup_add(checkup, "AVX-512", VERDICT_WARNING,
                    "not checked: Grindkit was built without Zydis",
                    "Install libzydis-dev, and build Grindkit again.");
    else if (places && is_static && !file->has_symbols)
        checkup_add(
            checkup, "AVX-512", VERDICT_WARNING,
            word_format("%s, which may all be the C library's, and then do no harm", places),
            "Check the program before it is stripped.");
    else if (places)
        checkup_add(
            checkup, "AVX-512", VERDICT_WARNING,
            word_format(AVX_512_PROBLEM
                        ": %s. The simulations and the portable path die there, unless the program "
                        "asks the processor first",
                        places),
            AVX_512_REMEDY);
    else
        checkup_add(checkup, "AVX-512", VERDICT_OK, "none that would run", NULL);
}

static void report_sanitizer(Checkup *checkup, Obstacle sanitizer)
{
    if (sanitizer.problem)
        checkup_add(checkup, "sanitizers", VERDICT_FAILED, sanitizer.problem, sanitizer.remedy);
    else
        checkup_add(checkup, "sanitizers", VERDICT_OK, "none that Valgrind cannot run", NULL);
}

// Returns false if there is no point in looking further.
static bool report_kind(Checkup *checkup, const Executable *program, const Inspection *file)
{
    const char *subject =
        program->path == program->binary
            ? program->path
            : word_format("%s is a script for %s, which", program->path, program->binary);
    Obstacle obstacle = executable_obstacle(program, subject);
    struct stat status;

    if (file->problem)
        checkup_add(checkup, "program", VERDICT_FAILED,
                    word_format("%s cannot be read: %s", subject, file->problem), NULL);
    else if (obstacle.problem)
        checkup_add(checkup, "program", VERDICT_FAILED, obstacle.problem, obstacle.remedy);
    else if (!program->is_supported)
        checkup_add(checkup, "program", VERDICT_FAILED,
                    word_format("%s is not an " ARCHITECTURE_NAME " program", subject),
                    processor.rebuild_advice);
    else if (stat(program->binary, &status) == 0 && status.st_mode & (S_ISUID | S_ISGID))
        checkup_add(
            checkup, "program", VERDICT_WARNING,
            word_format("%s is set-user-ID or set-group-ID, and Valgrind refuses those", subject),
            "Run a copy without those bits.");
    else
        checkup_add(checkup, "program", VERDICT_OK,
                    word_format("%s is a %s " ARCHITECTURE_NAME " program", subject,
                                program->is_static ? "static" : "dynamic"),
                    NULL);
    return !file->problem && program->is_supported;
}

void check_program(Checkup *checkup, const char *path)
{
    Executable program = executable_at(path);
    Inspection file = inspect_file(checkup, program.binary, processor.has_avx_512);
    Obstacles obstacles = {0};

    if (!report_kind(checkup, &program, &file))
        return;
    report_debug_info(checkup, &file, program.is_static);
    note_obstacles(&obstacles, program.binary, &file);
    if (!program.is_static)
        check_libraries(checkup, program.binary, &obstacles);
    report_sanitizer(checkup, obstacles.sanitizer);
    if (processor.has_avx_512)
        report_avx_512(checkup, obstacles.avx_512, &file, program.is_static);
}
