// The first leak anyone tries: the only pointers were locals of frames that exit's own frames then
// cover.
// build: -O0
// error: none
// leak: definite=650 indirect=0 possible=0
#include <stdlib.h>

void fill_frame(void)
{
    void *volatile slots[64];
    for (int i = 0; i < 64; i++)
        slots[i] = malloc(10);
    (void)slots;
}

int main(void)
{
    char *volatile buffer = malloc(10);
    buffer[0] = 1;
    fill_frame();
    return 0;
}
