// Writes the counts in Callgrind's format, with the call paths in comments (docs/formats.md).
#pragma once

#include "base/writer.h"
#include "callcount/model/tree.h"

// Everything after the header. The links of TREE must be settled.
void profile_write_body(Writer *writer, const Program *program, const Tree *tree);
