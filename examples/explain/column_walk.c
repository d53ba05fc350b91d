// Adds up a matrix column by column. With -DFIXED, row by row.
#include <stdio.h>
#include <stdlib.h>

enum { SIZE = 1000, ROUNDS = 4 };

__attribute__((noinline)) static double sum(double (*matrix)[SIZE])
{
    double total = 0;

#ifdef FIXED
    for (int row = 0; row < SIZE; row++)
        for (int column = 0; column < SIZE; column++)
            total += matrix[row][column];
#else
    for (int column = 0; column < SIZE; column++)
        for (int row = 0; row < SIZE; row++)
            total += matrix[row][column];
#endif
    return total;
}

int main(void)
{
    double(*matrix)[SIZE] = calloc(SIZE, sizeof *matrix);
    double total = 0;

    if (!matrix)
        return 1;
    for (int round = 0; round < ROUNDS; round++) {
        matrix[round][round] = 1;
        total += sum(matrix);
    }
    printf("%g\n", total);
    free(matrix);
    return 0;
}
