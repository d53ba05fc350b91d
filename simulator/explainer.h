// Finds out why a hierarchy misses. It has its own copy of D1's loop of hits, and otherwise hears
// only of misses.
//
// A miss that straddles two lines has the cause of the first that missed. LL's ideal cache sees
// what LL sees: the misses of I1 and D1. Strides are told apart by site, so give each instruction
// its own.
#pragma once

#include "simulator/findings.h"
#include "simulator/hierarchy.h"

typedef struct Explainer Explainer;

// Names the data at ADDRESS, in any way that is equal for equal data. Asked during hierarchy_run.
typedef const void *DataLocator(uint64_t address);

// Attaches itself to HIERARCHY, which must not have run.
Explainer *explainer_new(Hierarchy *hierarchy, DataLocator *locate);

// Credits the use of the lines that are still in D1. Call before reading findings.
void explainer_settle(Explainer *explainer);

// For the sites with these counters. NULL if they have never missed.
const Findings *explainer_findings(const Explainer *explainer, const uint64_t *misses);

// Forgets the findings, but not the state of the caches.
void explainer_zero(Explainer *explainer);

// For the hierarchy. The second and third stand in for D1; explainer_access says whether it missed.
void explainer_begin_batch(Explainer *explainer);
const TraceRecord *explainer_run_hits(Explainer *explainer, const TraceRecord *records);
bool explainer_access(Explainer *explainer, const TraceRecord *record, bool counts);
void explainer_prefetch_last_level(const Explainer *explainer);
void explainer_note_last_level(Explainer *explainer, const FirstLevelMiss *miss, bool missed_first,
                               bool missed_last, bool counts);
