#include "simulator/findings.h"

// The Space-Saving algorithm: a newcomer replaces the weakest candidate and inherits its votes.
void findings_vote(Findings *findings, int64_t bytes)
{
    Stride *weakest = findings->strides;

    for (Stride *stride = weakest; stride < findings->strides + STRIDE_CANDIDATES; stride++) {
        if (stride->bytes == bytes) {
            stride->misses++;
            stride->votes++;
            return;
        }
        weakest = stride->votes < weakest->votes ? stride : weakest;
    }
    *weakest = (Stride){bytes, 1, weakest->votes + 1};
}

Stride findings_dominant_stride(const Findings *findings)
{
    Stride best = {0};

    for (size_t i = 0; i < STRIDE_CANDIDATES; i++)
        if (findings->strides[i].misses > best.misses)
            best = findings->strides[i];
    return best;
}
