// Sums up a grid of temperatures, with four faults for the tools to find. Build it with -g -O1.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Keeps each function a row of its own in the profiles.
#define SEPARATE __attribute__((noinline))

enum { DAYS = 1000, STATIONS = 500 };

static int readings[DAYS][STATIONS];

// An overflow: there is no room for the terminator.
static SEPARATE char *copy_title(const char *title)
{
    size_t length = strlen(title);
    char *copy = malloc(length);

    if (!copy)
        exit(EXIT_FAILURE);
    memcpy(copy, title, length);
    copy[length] = '\0';
    return copy;
}

static SEPARATE void take_readings(void)
{
    for (int day = 0; day < DAYS; day++)
        for (int station = 0; station < STATIONS; station++)
            readings[day][station] = (day * 7 + station * 13) % 31 + station % 5;
}

// Hostile to the cache: each step of the inner loop lands on another line.
static SEPARATE long *sum_by_station(void)
{
    long *sums = calloc(STATIONS, sizeof *sums);

    if (!sums)
        exit(EXIT_FAILURE);
    for (int station = 0; station < STATIONS; station++)
        for (int day = 0; day < DAYS; day++)
            sums[station] += readings[day][station];
    return sums;
}

static SEPARATE long mean_of(const volatile long *sums)
{
    long total = 0;

    for (int station = 0; station < STATIONS; station++)
        total += sums[station];
    return total / STATIONS;
}

// Calls mean_of for every station, where once would do. And a leak: the sums are never freed.
static SEPARATE int count_warm_stations(void)
{
    const long *sums = sum_by_station();
    int count = 0;

    for (int station = 0; station < STATIONS; station++)
        count += sums[station] > mean_of(sums);
    return count;
}

int main(int argc, char **argv)
{
    const char *wanted = argc > 1 ? argv[1] : "Warm stations";
    char *title = copy_title(wanted);

    take_readings();
    fwrite(title, 1, strlen(wanted), stdout);
    printf(": %d of %d\n", count_warm_stations(), STATIONS);
    free(title);
    return 0;
}
