#include "base/compiler.h"
#include "cli/commands/commands.h"
#include "cli/status.h"

int command_diff(char **arguments UNUSED)
{
    fail("diff is not built yet");
}
