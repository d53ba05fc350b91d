#include "cli/gate/run/roles.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "cli/files.h"
#include "cli/findings/words.h"

// Each list holds patterns with spaces between them.
#define PREFIXES                                                                             \
    "env nice nohup timeout time stdbuf setsid setarch taskset ionice chrt numactl prlimit " \
    "flock"
#define DRIVERS                                                                                  \
    "sh bash dash ash zsh ksh ksh93 mksh csh tcsh fish busybox xargs find parallel make gmake "  \
    "bmake remake ninja ninja-build samu cmake ctest meson scons waf bazel bazelisk just xmake " \
    "cargo cargo-* rustup go dub libtool prove bats runtest lit pytest pytest-3 tox npm "        \
    "mpirun mpirun.* mpiexec mpiexec.* orterun prterun srun xvfb-run dbus-run-session"

// A build makes and runs these only when it is not up to date.
#define BUILD_HELPERS "build-script-* build_script_* conftest cmTC_* sanitycheck*.exe"

// These start no program of the project, and Valgrind would slow them down or fail on them.
#define COMPILERS                                                                              \
    "cc c++ gcc g++ gcc-[0-9]* g++-[0-9]* gfortran clang clang++ clang-[0-9]* clang++-[0-9]* " \
    "*-linux-gnu-* rustc ccache sccache"
#define UTILITIES                                                                             \
    "as ld ld.* ar ranlib strip cc1 cc1plus basename cat chmod cmp cp cut date diff dirname " \
    "echo expr false grep egrep head ln ls mkdir mktemp mv printf readlink rm rmdir sed seq " \
    "sleep sort tail tee touch tr true uname uniq wc valgrind valgrind.bin " LAUNCHER_NAME

static bool is_among(const char *path, const char *patterns)
{
    const char *name = files_base_name(path);

    while (*patterns) {
        size_t length = strcspn(patterns, " ");
        if (fnmatch(word_format("%.*s", (int)length, patterns), name, 0) == 0)
            return true;
        patterns += length + (patterns[length] == ' ');
    }
    return false;
}

// A link to a folder elsewhere counts as part of the project, but not one to a program elsewhere.
static const char *path_in_project(const Plan *plan, const char *path)
{
    const char *real = word_adopt(files_real_path(path));
    const char *relative = real ? files_below(real, plan->top_folder) : NULL;
    struct stat status;

    if (real && !relative && lstat(path, &status) == 0 && !S_ISLNK(status.st_mode))
        relative = files_below(*path == '/' ? word_adopt(files_tidy(path))
                                            : word_adopt(files_absolute(path)),
                               plan->top_folder);
    if (relative && text_equals(plan->top_folder, "/") &&
        (text_after(relative, "usr/") || text_after(relative, "bin/")))
        return NULL;
    return relative;
}

static bool matches(const Plan *plan, const TextList *patterns, const char *path)
{
    const char *names[] = {executable_name(path), files_base_name(path), path,
                           word_adopt(files_real_path(path)), path_in_project(plan, path)};

    ARRAY_FOR_EACH (given, *patterns) {
        const char *pattern = text_after(*given, "./") ? *given + 2 : *given;
        for (size_t i = 0; i < COUNT_OF(names); i++)
            if (names[i] && fnmatch(pattern, names[i], 0) == 0)
                return true;
    }
    return false;
}

// A toolchain or an environment in a hidden folder, such as .cargo or .venv, is not the project.
static bool is_own(const Plan *plan, const char *binary)
{
    const char *relative = path_in_project(plan, binary);

    if (!relative || is_among(binary, BUILD_HELPERS))
        return false;
    return *relative != '.' || strstr(relative, ".libs/") ||
           !is_among(binary, DRIVERS " " COMPILERS);
}

static bool is_judged(const Plan *plan, const Executable *executable, bool is_the_command)
{
    const char *binary = executable->binary;

    if (matches(plan, &plan->excluded, binary) || matches(plan, &plan->excluded, executable->path))
        return false;
    if (plan->programs.count)
        return matches(plan, &plan->programs, binary);
    return is_own(plan, binary) || (is_the_command && !is_among(binary, PREFIXES " " DRIVERS) &&
                                    !is_among(executable->path, DRIVERS));
}

Role role_of(const Plan *plan, const Executable *executable, bool is_the_command)
{
    if (is_judged(plan, executable, is_the_command))
        return executable->is_supported ? ROLE_JUDGED : ROLE_UNSUPPORTED;
    if (!executable->is_supported)
        return ROLE_NATIVE;
    if (is_the_command && is_among(executable->binary, PREFIXES) &&
        !is_among(executable->path, DRIVERS))
        return ROLE_PREFIX;
    if (!path_in_project(plan, executable->path) &&
        is_among(executable->path, UTILITIES " " COMPILERS))
        return ROLE_NATIVE;
    return ROLE_FOLLOWED;
}
