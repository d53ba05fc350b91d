// Accesses to unmapped and impossible addresses, in the program and in library routines.
// build: -O0 -fno-builtin
// error: InvalidWrite write_null
// error: InvalidRead read_unmapped
// error: InvalidRead read_text_as_pointer
// error: InvalidWrite write_kernel_address
// error: InvalidRead measure_null
// error: InvalidRead measure_text_as_pointer
// error: InvalidWrite copy_to_unmapped
// error: InvalidRead copy_from_unmapped
// error: InvalidWrite move_string_to_unmapped
// error: InvalidJump main
// leak: definite=0 indirect=0 possible=0
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

static char *const text_as_pointer = (char *)0x4141414141414141;
static char *volatile unmapped, *volatile null;
static volatile long sink;
static char bytes[64];
static sigjmp_buf recovery;

void write_null(void)
{
    null[8] = 1;
}

void read_unmapped(void)
{
    sink = *(long *)unmapped;
}

void read_text_as_pointer(void)
{
    sink = *(volatile int *)(text_as_pointer + (long)null);
}

void write_kernel_address(void)
{
    null[-8] = 1;
}

void measure_null(void)
{
    sink = strlen(null);
}

void measure_text_as_pointer(void)
{
    sink = strlen(text_as_pointer);
}

void copy_to_unmapped(void)
{
    memcpy(unmapped, bytes, sizeof bytes);
}

void copy_from_unmapped(void)
{
    memcpy(bytes, unmapped, sizeof bytes);
}

void move_string_to_unmapped(void)
{
    char *to = unmapped, *from = bytes;
#ifdef __aarch64__
    __asm__ volatile("stp %1, %1, [%0]" : : "r"(to), "r"(from) : "memory");
#else
    __asm__ volatile("movsq" : "+D"(to), "+S"(from) : : "memory");
#endif
}

void call_null(void)
{
    ((void (*)(void))null)();
    sink = 0;
}

static void recover(int number)
{
    siglongjmp(recovery, number);
}

int main(void)
{
    static void (*const faults[])(void) = {write_null,
                                           read_unmapped,
                                           read_text_as_pointer,
                                           write_kernel_address,
                                           measure_null,
                                           measure_text_as_pointer,
                                           copy_to_unmapped,
                                           copy_from_unmapped,
                                           move_string_to_unmapped,
                                           call_null};

    unmapped = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    munmap(unmapped, 4096);
    signal(SIGSEGV, recover);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        if (!sigsetjmp(recovery, 1)) {
            faults[i]();
            abort();
        }
    }
    return 0;
}
