#include "base/compiler.h"
#include "cli/commands/commands.h"
#include "cli/status.h"

int command_merge(char **arguments UNUSED)
{
    fail("merge is not built yet");
}
