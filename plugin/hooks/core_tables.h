// For the hooks that add what our reader of DWARF finds to the core's tables.
#pragma once

#include "dwarf/dwarf.h"
#include "plugin/hooks/hook.h"

UInt vgModuleLocal_addFnDn(DebugInfo *object, const HChar *file, const HChar *folder);

// The number by which the tables of OBJECT name FILE.
static inline UInt core_file_number(DebugInfo *object, const SourceFile *file)
{
    bool needs_folder = *file->folder && *file->name != '/';

    return vgModuleLocal_addFnDn(object, file->name, needs_folder ? file->folder : NULL);
}
