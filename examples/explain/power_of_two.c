// Mixes 32 channels whose buffers lie 4,096 bytes apart. With -DFIXED, a cache line further.
#include <stdio.h>

#ifdef FIXED
enum { PADDING = 16 };
#else
enum { PADDING = 0 };
#endif

enum { CHANNELS = 32, SAMPLES = 1024, ROUNDS = 32 };

static float channels[CHANNELS][SAMPLES + PADDING];

__attribute__((noinline)) static float mix(int sample)
{
    float total = 0;

    for (int channel = 0; channel < CHANNELS; channel++)
        total += channels[channel][sample];
    return total;
}

int main(void)
{
    float total = 0;

    for (int round = 0; round < ROUNDS; round++) {
        channels[round][round] = 1;
        for (int sample = 0; sample < SAMPLES; sample++)
            total += mix(sample);
    }
    printf("%g\n", total);
    return 0;
}
