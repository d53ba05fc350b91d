// Reads one field of many 256-byte records. With -DFIXED, that field has an array of its own.
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 50000, ROUNDS = 20 };

#ifdef FIXED
typedef struct {
    int balance; // The names live in a second array.
} Account;
#else
typedef struct {
    int balance;
    char name[252];
} Account;
#endif

__attribute__((noinline)) static long total_balance(const Account *accounts)
{
    long total = 0;

    for (int i = 0; i < COUNT; i++)
        total += accounts[i].balance;
    return total;
}

int main(void)
{
    Account *accounts = calloc(COUNT, sizeof *accounts);
    long total = 0;

    if (!accounts)
        return 1;
    for (int round = 0; round < ROUNDS; round++) {
        accounts[round].balance = 1;
        total += total_balance(accounts);
    }
    printf("%ld\n", total);
    free(accounts);
    return 0;
}
