// The executable and the libraries, as files.
#pragma once

#include "callcount/model/layout.h"
#include "plugin/core.h"

typedef struct {
    const Name *path; // "???" for memory that no file backs.
    ObjectKind kind;
    Layout layout; // With its extents sorted.
} Object;

typedef struct {
    const Object *object;
    uint64_t offset; // The address as the object's own tables, and addr2line, know it.
} Place;

Place objects_locate(Addr address);
