#include "cli/profile/edges.h"

void edges_visit(const Profile *profile, EdgeVisitor *visit, void *context)
{
    const CallSite **sites = profile_sorted_sites(profile);
    size_t count = profile->call_sites.count;

    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && sites[end]->caller == sites[first]->caller &&
               sites[end]->callee == sites[first]->callee)
            end++;
        visit(context, (Edge){sites + first, end - first});
    }
    host_free(sites);
}

// Each site takes its share of what is left, so that rounding loses nothing.
uint64_t *edge_divide(const Profile *profile, Edge edge, const uint64_t *whole)
{
    size_t event_count = profile->events.count;
    uint64_t *shares = host_alloc(edge.count * event_count * sizeof *shares);

    for (size_t event = 0; event < event_count; event++) {
        unsigned __int128 weights = 0;
        uint64_t left = whole[event];
        for (size_t i = 0; i < edge.count; i++)
            weights += edge.sites[i]->figures.inclusive[event];
        for (size_t i = 0; i < edge.count && left; i++) {
            uint64_t weight = edge.sites[i]->figures.inclusive[event];
            uint64_t share =
                weights > weight ? (uint64_t)((unsigned __int128)left * weight / weights) : left;
            shares[i * event_count + event] = share;
            weights -= weight;
            left -= share;
        }
    }
    return shares;
}
