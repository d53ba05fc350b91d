#include "base/compiler.h"
#include "cli/commands/commands.h"
#include "cli/status.h"

int command_stat(char **arguments UNUSED)
{
    fail("stat is not built yet");
}
