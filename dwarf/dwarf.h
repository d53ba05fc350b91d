// Reads source lines and inlined calls from DWARF 2 to 5, one unit at a time and only when asked.
// Addresses are those at which the object was linked. Damage costs answers, but is never fatal.
//
// Valgrind's own reader of inlined calls takes in a whole object at once, keeps no qualified names,
// and in 3.19 cannot read what Clang writes.
#pragma once

#include "dwarf/address_map.h"
#include "dwarf/cursor.h"

typedef struct Dwarf Dwarf;
typedef struct Unit Unit;

// Gives the section of that name, decompressed, which must outlive the Dwarf. May be empty.
typedef Bytes SectionLoader(void *context, const char *name);

// SUPPLEMENT is the file that dwz has moved shared entries to, or NULL. It must outlive the result.
Dwarf *dwarf_open(SectionLoader *load, void *context, Dwarf *supplement);
void dwarf_close(Dwarf *dwarf);

size_t dwarf_unit_count(const Dwarf *dwarf);
Unit *dwarf_unit(const Dwarf *dwarf, size_t index);

// A sealed map to the Unit that describes each address.
const AddressMap *dwarf_units_by_address(const Dwarf *dwarf);

typedef struct {
    const char *folder, *name; // The folder is empty if it is unknown.
} SourceFile;

// NULL if the line table has no file of that number.
const SourceFile *unit_file(Unit *unit, uint64_t number);

// Split DWARF leaves in the object only a skeleton of each unit, with its lines. This is the file
// that the compiler wrote the rest to. Its name is empty unless UNIT is such a skeleton.
SourceFile unit_split_file(const Unit *unit);
bool dwarf_has_skeletons(const Dwarf *dwarf);

// The sections of such a file, or of a package of them. They must outlive the skeletons' Dwarf.
typedef struct SplitFile SplitFile;
SplitFile *split_file_open(SectionLoader *load, void *context); // For host_free.

// The rest of SKELETON, which then owns it; NULL if FILE lacks it, as one of another build does.
Unit *split_file_find(const SplitFile *file, Unit *skeleton);

typedef struct {
    const SourceFile *file; // NULL if unknown.
    uint32_t line;
} SourcePlace;

typedef void LineVisitor(void *context, uint64_t start, uint64_t end, SourcePlace place);
void unit_visit_lines(Unit *unit, LineVisitor *visit, void *context);

// One inlined call.
typedef struct Inlining {
    struct Inlining *outer; // NULL if the physical function makes it.
    Unit *unit;
    uint64_t offset;  // Of its entry.
    const void *note; // The user's.
} Inlining;

// Each range of each call, outer ones first.
typedef void InliningVisitor(void *context, uint64_t start, uint64_t end, const Inlining *inlining);
void unit_visit_inlinings(Unit *unit, InliningVisitor *visit, void *context);

// A sealed map to the innermost Inlining of each address.
const AddressMap *unit_inlinings(Unit *unit);

typedef struct {
    const char *name, *linkage_name; // Either may be empty.
    SourcePlace declaration, call;
} InliningFacts;

InliningFacts inlining_facts(const Inlining *inlining);
