// What the program learns of the processor.
#include "scene.h"

#include <cpuid.h>

SCENE(cpuid)
{
    unsigned eax, ebx, ecx, edx;

    __cpuid(1, eax, ebx, ecx, edx);
    printf("%x %x %x\n", eax, ecx, edx);
    __cpuid_count(7, 0, eax, ebx, ecx, edx);
    printf("%x %x\n", ebx, ecx);
    __asm__("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
    printf("%x\n", eax);
}

SCENE(xsave_stays_within_the_size_that_cpuid_gives)
{
    enum { ROOM = 4 * PAGE, UNTOUCHED = 0x5a, WITHOUT_TILES = 0xffff };
    char *area = map_at(0, ROOM, READ_WRITE);
    unsigned eax, size, ecx, edx;

    __cpuid_count(13, 0, eax, size, ecx, edx);
    memset(area + size, UNTOUCHED, ROOM - size);
    __asm__ volatile("xsave (%0); xrstor (%0)" ::"r"(area), "a"(WITHOUT_TILES), "d"(0) : "memory");
    for (size_t i = size; i < ROOM; i++)
        REQUIRE(area[i] == UNTOUCHED);
    puts("within");
}
