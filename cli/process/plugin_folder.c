#include "cli/process/plugin_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/host.h"
#include "base/text.h"
#include "cli/support/status.h"

static bool holds(const char *folder, const char *name)
{
    char *path = text_join(folder, "/", name, NULL);
    bool found = access(path, F_OK) == 0;

    host_free(path);
    return found;
}

// NULL unless this program is in a build tree. Links to it, such as one named valgrind, work too.
static char *build_tree_folder(void)
{
    char *program = realpath("/proc/self/exe", NULL);

    if (!program)
        return NULL;
    *strrchr(program, '/') = '\0';
    char *folder = holds(program, "libexec/.stamp") ? text_join(program, "/libexec", NULL) : NULL;
    free(program);
    return folder;
}

char *plugin_folder_unchecked(void)
{
    char *folder = build_tree_folder();

    return folder ? folder : text_join(INSTALLED_PLUGIN_FOLDER, NULL);
}

static char *problem_of(const char *folder)
{
    if (strpbrk(folder, " :"))
        return text_join("the plugin folder '", folder,
                         "' has a space or a colon in its path, and Valgrind cannot load "
                         "libraries from there: build or install Grindkit somewhere else",
                         NULL);
    if (!holds(folder, "default.supp"))
        return text_join(folder,
                         "/default.supp is missing: install Valgrind, then build and install "
                         "Grindkit again",
                         NULL);
    return NULL;
}

char *plugin_folder(void)
{
    char *folder = plugin_folder_unchecked(), *problem = problem_of(folder);

    if (problem)
        fail("%s", problem);
    return folder;
}

char *plugin_folder_problem(void)
{
    char *folder = plugin_folder_unchecked(), *problem = problem_of(folder);

    host_free(folder);
    return problem;
}

char *plugin_folder_program(const char *name)
{
    char *folder = plugin_folder_unchecked(), *path = text_join(folder, "/", name, NULL);

    host_free(folder);
    return path;
}
