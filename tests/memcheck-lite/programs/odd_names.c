// Puts its argument wherever a report may quote the program.
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>
#include <valgrind/memcheck.h>

void odd(void) __asm__("\"odd\xe9\x1b<&]]>\"");
void odd(void)
{
    free((void *)odd);
}

int main(int count, char **words)
{
    char *block = malloc(4);
    int file = open(words[1], O_RDWR | O_CREAT, 0600);

    prctl(PR_SET_NAME, words[1]);
    VALGRIND_PRINTF("%s|%12s|%c%c%c|<&\xff", words[1], words[1], '<', '&', 0);
    VALGRIND_CREATE_BLOCK(block, 4, words[1]);
    block[4] = 1;
    free(mmap(NULL, 4096, PROT_READ, MAP_SHARED, file, 0));
    odd();
    close(dup(file));
    close(file + 1);
    return 0;
}
