// The baseline file and its named entries.
#pragma once

#include "cli/gate/observation.h"
#include "cli/gate/settings.h"
#include "cli/support/document.h"

typedef struct {
    const char *name;
    Settings settings;
    Observation observation;
} Entry;

typedef Field Baseline; // For document_close.

// Fails if the file is damaged, or if it is missing and MUST_EXIST.
Baseline baseline_open(const char *path, bool must_exist);

// Fills the zeroed ENTRY, or returns false if there is none of that name.
bool baseline_read_entry(const Baseline *baseline, const char *name, Entry *entry);

// The name of the only entry if that is named after its command, or NULL.
const char *baseline_sole_unnamed_entry(const Baseline *baseline);

__attribute__((noreturn)) void baseline_fail_for_lack_of(const Baseline *baseline,
                                                         const char *name);

// Fails, with the cause, if baseline_store could not create PATH.
void baseline_require_writable(const char *path);

// Waits until no other process holds the lock for PATH. Closing the result releases it.
int baseline_lock(const char *path);

// Replaces the file. Take baseline_lock before baseline_open, or another writer's entry is lost.
void baseline_store(Baseline *baseline, const Entry *entry);
