// The call sites that have the same two ends, and how to divide among them what only paths know.
#pragma once

#include "cli/profile/profile.h"

// A run of the result of profile_sorted_sites.
typedef struct {
    const CallSite *const *sites;
    size_t count;
} Edge;

typedef void EdgeVisitor(void *context, Edge edge);

// VISIT may change the figures of the sites.
void edges_visit(const Profile *profile, EdgeVisitor *visit, void *context);

// Divides the counts WHOLE among the sites, by their inclusive costs. Returns counts for each site
// in turn, for host_free.
uint64_t *edge_divide(const Profile *profile, Edge edge, const uint64_t *whole);
