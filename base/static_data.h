// A program may have so much static data that Valgrind cannot load it below the plugin.
#pragma once

// The problem takes the program's name, its megabytes as text, and VALGRIND_LOAD_ADDRESS.
#define STATIC_DATA_PROBLEM \
    "%s has %s MB of code and static data, which reach the address 0x%x, where Valgrind lies"
#define STATIC_DATA_REMEDY "Allocate its largest arrays at run time, or make them smaller."

// Valgrind loads a position-independent program here, or higher.
#define LOWEST_LOAD_BIAS (BUNDLE_HAS_NEWER_CORE ? 0x108000U : 0x4000000U)

// A macro, as it needs elf.h and grindkit_config.h, which base/ cannot include.
#define SEGMENT_COVERS_PLUGIN(header, segment)                                     \
    (VALGRIND_LOAD_ADDRESS - ((header)->e_type == ET_DYN ? LOWEST_LOAD_BIAS : 0) - \
         (segment)->p_vaddr <                                                      \
     (segment)->p_memsz)
