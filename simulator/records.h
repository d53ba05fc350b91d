// What generated code records for the models, and what they pass among themselves.
#pragma once

#include "base/array.h"

// What a record stands for. Only misses look here.
typedef struct {
    uint64_t *misses;       // Two counters: first level, last level.
    uint64_t fetch_address; // Zero for data, whose address is in the record.
    uint64_t size;
} AccessSite;

typedef struct {
    uint64_t address;

    // The site's number, above a byte that holds the last offset at which the access fits a line.
    uint64_t label;
} TraceRecord;

enum { LABEL_SITE_SHIFT = 8 };

// No program can access an address with this bit, so such a record never hits in D1.
#define TRACE_NOT_DATA ((uint64_t)1 << 62)

// Changes nothing: stands for a masked-out access.
#define TRACE_RECORD_NOTHING ((TraceRecord){TRACE_NOT_DATA, 0})

typedef struct {
    uint64_t address;
    AccessSite site;
    size_t position; // How many trace records of the batch came before it.
} FirstLevelMiss;

typedef ARRAY(FirstLevelMiss) MissQueue;
