// Branches on a field that nothing has set. Build it with -g -O1.
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int station, degrees;
} Reading;

__attribute__((noinline)) void announce(const Reading *reading)
{
    if (reading->degrees > 40)
        printf("Station %d is overheating\n", reading->station);
}

int main(void)
{
    Reading *reading = malloc(sizeof *reading);

    if (!reading)
        return EXIT_FAILURE;
    reading->station = 7;
    announce(reading);
    free(reading);
    return 0;
}
