// Every difference between the Valgrind versions that we build against.
#pragma once

#include <valgrind.h>

#include "plugin/core_private.h"

#define VALGRIND_AT_LEAST(minor) (__VALGRIND_MAJOR__ > 3 || __VALGRIND_MINOR__ >= (minor))

// From 3.22 on the core reads an object in two steps: where its sections lie, then its tables.
#define COMPAT_READS_SECTIONS_FIRST VALGRIND_AT_LEAST(22)
#define COMPAT_WRAP_READ_SECTIONS __wrap_vgModuleLocal_read_elf_object
#if COMPAT_READS_SECTIONS_FIRST
#define COMPAT_REAL_READ_TABLES __real_vgModuleLocal_read_elf_debug
#define COMPAT_WRAP_READ_TABLES __wrap_vgModuleLocal_read_elf_debug
#else
#define COMPAT_REAL_READ_TABLES __real_vgModuleLocal_read_elf_debug_info
#define COMPAT_WRAP_READ_TABLES __wrap_vgModuleLocal_read_elf_debug_info
#endif

typedef Bool ReadingStep(DebugInfo *record);
ReadingStep __real_vgModuleLocal_read_elf_object, COMPAT_WRAP_READ_SECTIONS;
ReadingStep COMPAT_REAL_READ_TABLES, COMPAT_WRAP_READ_TABLES;

static inline Bool compat_read_sections(DebugInfo *record UNUSED)
{
#if COMPAT_READS_SECTIONS_FIRST
    return __real_vgModuleLocal_read_elf_object(record);
#else
    return True;
#endif
}

static inline void compat_needs_core_errors(void)
{
#if VALGRIND_AT_LEAST(23)
    VG_(needs_core_errors)(True);
#else
    VG_(needs_core_errors)();
#endif
}
