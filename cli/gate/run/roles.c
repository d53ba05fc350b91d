#include "cli/gate/run/roles.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "cli/support/files.h"
#include "cli/support/words.h"

// Each list holds patterns with spaces between them.
#define PREFIXES                                                                             \
    "env nice nohup timeout time stdbuf setsid setarch taskset ionice chrt numactl prlimit " \
    "flock"
#define DRIVERS                                                                                  \
    "sh bash dash ash zsh ksh ksh93 mksh csh tcsh fish busybox xargs find parallel make gmake "  \
    "bmake remake ninja ninja-build samu cmake ctest meson scons waf bazel bazelisk just xmake " \
    "cargo cargo-* rustup go dub libtool prove bats runtest lit pytest pytest-3 tox npm "        \
    "mpirun mpirun.* mpiexec mpiexec.* orterun prterun srun xvfb-run dbus-run-session"

#define INTERPRETERS "python python[0-9]* pypy* perl perl5* ruby node lua lua5* tclsh* java"
#define LOADERS "ld-linux*.so* ld-musl-*.so* ld-2.*.so ld.so"
#define VALGRINDS "valgrind valgrind.bin"

// A build makes and runs these only when it is not up to date.
#define BUILD_HELPERS "build-script-* build_script_* conftest cmTC_* sanitycheck*.exe"

// These start no program of the project, and Valgrind would slow them down or fail on them.
#define COMPILERS                                                                              \
    "cc c++ gcc g++ gcc-[0-9]* g++-[0-9]* gfortran clang clang++ clang-[0-9]* clang++-[0-9]* " \
    "*-linux-gnu-* rustc ccache sccache"
#define UTILITIES                                                                             \
    "as ld ld.* ar ranlib strip cc1 cc1plus basename cat chmod cmp cp cut date diff dirname " \
    "echo expr false grep egrep head ln ls mkdir mktemp mv printf readlink rm rmdir sed seq " \
    "ldd sleep sort tail tee touch tr true uname uniq wc " VALGRINDS " " LAUNCHER_NAME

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

// PATH is absolute, with no link in it. A project may lie in /usr/src or be installed in
// /usr/local.
static bool is_in_system_folder(const char *path)
{
    static const char *const folders[] = {"/bin/",   "/sbin/",    "/lib/",  "/lib32/",
                                          "/lib64/", "/libexec/", "/share/"};
    const char *rest = text_after(path, "/usr/") ? text_after(path, "/usr") : path;

    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (text_after(rest, folders[i]))
            return true;
    return text_after(path, "/snap/") || text_after(path, "/nix/store/");
}

// Toolchains are also installed in other places, each with a bin folder.
static bool is_of_the_system(const char *real)
{
    return is_in_system_folder(real) ||
           (strstr(real, "/bin/") &&
            is_among(real, PREFIXES " " DRIVERS " " INTERPRETERS " " COMPILERS " " UTILITIES));
}

static bool is_link(const char *path)
{
    struct stat status;

    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

// What a link in the project leads to is part of it, unless that is a program of the system.
static const char *path_in_project(const Plan *plan, const char *path)
{
    const char *real = word_adopt(files_real_path(path));
    const char *relative = real ? files_below(real, plan->top_folder) : NULL;

    if (real && !relative &&
        !(is_link(path) && (plan->judges_direct_starts_only || is_of_the_system(real))))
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

const char *role_name_passed_over(const Plan *plan, const Executable *executable)
{
    const char *real = word_adopt(files_real_path(executable->binary));
    const char *relative = path_in_project(plan, executable->binary);

    if (!real || is_of_the_system(real) || is_among(real, BUILD_HELPERS " " LAUNCHER_NAME))
        return NULL;
    return word_printable(relative ? relative : real);
}

bool role_is_starter(const Executable *executable)
{
    return is_among(executable->binary, PREFIXES " " DRIVERS);
}

bool role_is_loader(const Executable *executable)
{
    const char *real = word_adopt(files_real_path(executable->path));

    return is_among(executable->path, LOADERS) || (real && is_among(real, LOADERS));
}

// A script of that name in the project is followed, for the options that it adds.
bool role_is_valgrind(const Plan *plan, const Executable *executable)
{
    const char *real = word_adopt(files_real_path(executable->path));

    return real && is_among(real, VALGRINDS) &&
           (executable->binary == executable->path || !path_in_project(plan, executable->path));
}
