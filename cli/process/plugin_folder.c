#include "cli/process/plugin_folder.h"

#include "grindkit_config.h"

#include <string.h>
#include <unistd.h>

#include "cli/support/files.h"
#include "cli/support/status.h"

// In the bundle's plugin folder: the programs that an installation takes from the system.
#define CARRIED "carried"

typedef struct {
    const char *path;
    bool is_bundled;
} Place;

static bool has_file(const char *folder, const char *name)
{
    return access(word_format("%s/%s", folder, name), F_OK) == 0;
}

// A build tree and the bundle are known from where this program lies. Links to it, such as one
// named valgrind, work too.
static Place find_place(void)
{
    const char *program = files_real_path("/proc/self/exe");

    if (!program)
        return (Place){word(INSTALLED_PLUGIN_FOLDER), false};

    const char *beside = word_format("%slibexec", files_folder(program));
    if (has_file(beside, ".stamp"))
        return (Place){beside, false};

    const char *bundled = files_tidy(word_format("%s../libexec/grindkit", files_folder(program)));
    return has_file(bundled, CARRIED) ? (Place){bundled, true}
                                      : (Place){word(INSTALLED_PLUGIN_FOLDER), false};
}

static const Place *place(void)
{
    static Place found;

    if (!found.path)
        found = find_place();
    return &found;
}

const char *plugin_folder_unchecked(void)
{
    return place()->path;
}

bool plugin_folder_is_bundled(void)
{
    return place()->is_bundled;
}

const char *plugin_folder_problem(void)
{
    const char *folder = plugin_folder_unchecked();

    if (strpbrk(folder, " :"))
        return word_format("the plugin folder '%s' has a space or a colon in its path, and "
                           "Valgrind cannot load libraries from there: %s",
                           folder,
                           plugin_folder_is_bundled() ? "move the bundle to a path without them"
                                                      : "build or install Grindkit somewhere else");
    if (!has_file(folder, "default.supp"))
        return word_format("%s/default.supp is missing: %s", folder,
                           plugin_folder_repair("install Valgrind, then " REINSTALLATION));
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

const char *plugin_folder_carried(const char *command)
{
    return plugin_folder_is_bundled()
               ? plugin_folder_program(word_format(CARRIED "/%s", files_base_name(command)))
               : word(command);
}

const char *plugin_folder_launcher(void)
{
    return plugin_folder_carried(VALGRIND_LAUNCHER);
}

const char *plugin_folder_repair(const char *installed)
{
    return plugin_folder_is_bundled() ? "unpack the whole bundle again" : installed;
}
