#include "base/compiler.h"
#include "cli/commands/commands.h"
#include "cli/status.h"

int command_top(char **arguments UNUSED)
{
    fail("top is not built yet");
}
