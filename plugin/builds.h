// Which build of each object a profile is of. That tells a reader whether addresses fit the files
// that it finds, and whether the source lines of two profiles mean the same.
#pragma once

#include "base/writer.h"
#include "plugin/core.h"

// For the object whose code is at ADDRESS.
void builds_note(Addr address);

void builds_write(Writer *writer);
