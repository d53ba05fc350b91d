#include "cli/process/plugin_folder.h"

#include <string.h>
#include <unistd.h>

#include "cli/support/files.h"
#include "cli/support/status.h"

// In a build tree it lies beside this program. Links to that, such as one named valgrind, work too.
const char *plugin_folder_unchecked(void)
{
    const char *program = files_real_path("/proc/self/exe");
    const char *beside = program ? word_format("%slibexec", files_folder(program)) : NULL;

    return beside && access(word_format("%s/.stamp", beside), F_OK) == 0
               ? beside
               : word(INSTALLED_PLUGIN_FOLDER);
}

const char *plugin_folder_problem(void)
{
    const char *folder = plugin_folder_unchecked();

    if (strpbrk(folder, " :"))
        return word_format(
            "the plugin folder '%s' has a space or a colon in its path, and Valgrind cannot load "
            "libraries from there: build or install Grindkit somewhere else",
            folder);
    if (access(plugin_folder_program("default.supp"), F_OK) != 0)
        return word_format(
            "%s/default.supp is missing: install Valgrind, then build and install Grindkit again",
            folder);
    return NULL;
}

const char *plugin_folder(void)
{
    const char *problem = plugin_folder_problem();

    if (problem)
        fail("%s", problem);
    return plugin_folder_unchecked();
}

const char *plugin_folder_program(const char *name)
{
    return word_format("%s/%s", plugin_folder_unchecked(), name);
}
