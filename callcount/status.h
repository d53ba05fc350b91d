// The answer to the monitor's "status", in the fields that callgrind_control reads.
#pragma once

#include "base/writer.h"

void status_write(Writer *writer);
