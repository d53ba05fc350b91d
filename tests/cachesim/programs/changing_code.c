// changing_code load LIBRARY FUNCTION... | changing_code generate ROUNDS
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

typedef void Function(char *memory);

static char memory[64];

static int load(char **arguments)
{
    for (; *arguments; arguments += 2) {
        void *library = dlopen(arguments[0], RTLD_NOW);
        if (!library)
            return 1;
        ((Function *)dlsym(library, arguments[1]))(memory);
        dlclose(library);
    }
    return 0;
}

// Round N writes, at the same address, a function of N % 10 stores and a return.
static int generate(long rounds)
{
    static const unsigned char store[] = {0x88, 0x07};
    unsigned char *code =
        mmap(NULL, 4096, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    for (long round = 0; round < rounds; round++) {
        unsigned char *next = code;
        for (long i = 0; i < round % 10; i++, next += sizeof store)
            memcpy(next, store, sizeof store);
        *next = 0xc3;
        ((Function *)code)(memory);
    }
    return 0;
}

int main(int count, char **arguments)
{
    if (count < 3)
        return 1;
    return strcmp(arguments[1], "load") == 0 ? load(arguments + 2)
                                             : generate(strtol(arguments[2], NULL, 10));
}
