#include "base/compiler.h"
#include "cli/commands/commands.h"
#include "cli/status.h"

int command_report(char **arguments UNUSED)
{
    fail("report is not built yet");
}
