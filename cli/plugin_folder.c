#include "cli/plugin_folder.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/host.h"
#include "base/text.h"
#include "cli/status.h"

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

char *plugin_folder(void)
{
    char *folder = build_tree_folder();

    if (!folder)
        folder = text_join(INSTALLED_PLUGIN_FOLDER, NULL);
    if (strpbrk(folder, " :"))
        fail("the plugin folder '%s' has a space or a colon in its path, and Valgrind cannot load "
             "libraries from there: build or install Grindkit somewhere else",
             folder);
    if (!holds(folder, "default.supp"))
        fail("%s/default.supp is missing: install Valgrind, then build and install Grindkit again",
             folder);
    return folder;
}
