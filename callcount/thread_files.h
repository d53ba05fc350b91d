// Under its stock name, --separate-threads=yes gives each thread a profile of its own.
#pragma once

#include "callcount/model/tree.h"
#include "plugin/output_file.h"

// Writes CONTENTS once for each thread that has counts in TREE, after setting *THREAD. The profiles
// go to files of their own or, where the process has only one, to WRITER.
void thread_files_write(Writer *writer, const OutputContents *contents, const Tree *tree,
                        ThreadNumber *thread);
