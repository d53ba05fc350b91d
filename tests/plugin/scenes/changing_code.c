// Code that is generated, rewritten, protected and unloaded.
#include "scene.h"

#include <dlfcn.h>

enum { ANY_ACCESS = READ_WRITE | PROT_EXEC, RUNNABLE = PROT_READ | PROT_EXEC };

typedef long Code(void);

// Position-independent code to copy. Its 32-bit constant ends at NAME_constant.
#define TEMPLATE(name, head, tail)                                                            \
    extern const char name[], name##_constant[], name##_end[];                                \
    __asm__(".pushsection .rodata\n" #name ": " head "\n" #name "_constant: " tail "\n" #name \
            "_end:\n.popsection")

#define EMIT(place, name, value) emit(place, name, name##_constant, name##_end, value)

static Code *emit(char *place, const char *start, const char *constant, const char *end, int value)
{
    memcpy(place, start, end - start);
    memcpy(place + (constant - start) - sizeof value, &value, sizeof value);
    return (Code *)place;
}

TEMPLATE(give, "mov $0, %eax", "ret");

// Loops, calls in both ways, and reaches its data through %rip.
TEMPLATE(busy,
         "mov $100, %edx; xor %eax, %eax; lea 3f(%rip), %rcx; mov %rcx, 5f(%rip)\n"
         "1: call 3f; call *5f(%rip); dec %edx; jnz 1b; ret\n"
         "3: add 4f(%rip), %eax; ret; .skip 64; 5: .quad 0; 4: .long 0",
         "");

// The callee rewrites the instruction that it returns to.
TEMPLATE(patched_by_callee, "call 1f; mov $0, %eax", "2: ret; 1: incl 2b-4(%rip); ret");

static void rewrite_in_place(char *page)
{
    for (int i = 1; i <= 3; i++) {
        SHOW(EMIT(page, give, i)());
        SHOW(EMIT(page, busy, i)());
        SHOW(EMIT(page, busy, 7 * i)());
    }
    Code *code = EMIT(page, patched_by_callee, 10);
    for (int i = 0; i < 3; i++)
        SHOW(code());
}

SCENE(generated_code_near_and_far)
{
    rewrite_in_place(map_at(0x30000000, PAGE, ANY_ACCESS));
    rewrite_in_place(map_at(0x90000000, PAGE, ANY_ACCESS));
    rewrite_in_place(map_at(0x7e0000000000, PAGE, ANY_ACCESS));
}

SCENE(addresses_that_differ_only_above_32_bits)
{
    Code *codes[4];

    for (int i = 0; i < 4; i++)
        codes[i] = EMIT(map_at(0x30000000 + (i * 0x100UL << 32), PAGE, ANY_ACCESS), busy, i + 1);
    for (int i = 0; i < 12; i++)
        SHOW(codes[i % 4]());
}

SCENE(code_written_through_a_second_mapping)
{
    int file = memfd_create("code", 0);

    REQUIRE(ftruncate(file, PAGE) == 0);
    char *writable = mmap(NULL, PAGE, READ_WRITE, MAP_SHARED, file, 0);
    Code *code = (Code *)mmap(NULL, PAGE, RUNNABLE, MAP_SHARED, file, 0);
    for (int i = 0; i < 3; i++) {
        EMIT(writable, give, i);
        SHOW(code());
    }
}

static sigjmp_buf landing;

static void leave(int number, siginfo_t *info, void *context)
{
    siglongjmp(landing, 1);
}

static long result_or_fault(Code *code)
{
    handle(SIGSEGV, leave);
    return sigsetjmp(landing, 1) ? -1 : code();
}

SCENE(code_is_protected_and_unmapped)
{
    char *page = map_at(0, PAGE, READ_WRITE);

    for (int i = 0; i < 3; i++) {
        Code *code = EMIT(page, give, i);
        SHOW(result_or_fault(code));
        protect(page, PAGE, RUNNABLE);
        SHOW(result_or_fault(code));
        protect(page, PAGE, READ_WRITE);
    }
    protect(page, PAGE, RUNNABLE);
    SHOW(result_or_fault((Code *)page));
    munmap(page, PAGE);
    SHOW(result_or_fault((Code *)page));
}

SCENE(instruction_on_two_pages)
{
    char *pages = map_at(0, 2 * PAGE, ANY_ACCESS);
    Code *code = EMIT(pages + PAGE - 2, give, 0x11223344);

    protect(pages, PAGE, RUNNABLE);
    SHOW(result_or_fault(code));
    pages[PAGE + 1] = 0x55;
    SHOW(result_or_fault(code));
}

Code own_code;
__asm__(".text; .balign 4096; own_code: mov $1, %eax; ret; .balign 4096");

// As a hot patcher does it, with the page executable throughout or not.
SCENE(own_code_is_patched)
{
    for (int i = 0; i < 4; i++) {
        SHOW(own_code());
        protect(own_code, PAGE, i % 2 ? READ_WRITE : ANY_ACCESS);
        EMIT((char *)own_code, give, 10 + i);
        protect(own_code, PAGE, RUNNABLE);
    }
    protect(own_code, PAGE, ANY_ACCESS);
    rewrite_in_place((char *)own_code);
}

SCENE(libraries_take_turns_at_one_address)
{
    Code *previous = NULL;

    for (int i = 0; i < 4; i++) {
        void *library = dlopen(i % 2 ? "./second.so" : "./first.so", RTLD_NOW);
        REQUIRE(library);
        Code *code = (Code *)dlsym(library, "answer");
        REQUIRE(!previous || code == previous);
        SHOW(code());
        dlclose(library);
        SHOW(result_or_fault(previous = code));
    }
}
