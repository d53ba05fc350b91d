#include "base/compiler.h"
#include "cli/commands/commands.h"
#include "cli/status.h"

int command_doctor(char **arguments UNUSED)
{
    fail("doctor is not built yet");
}
