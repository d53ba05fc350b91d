// Does an amount of work that its argument chooses, with cache misses and mutual recursion.
#include <stdlib.h>

enum { ROWS = 256, COLUMNS = 256 };

static int table[ROWS][COLUMNS];

static int walk(int columns)
{
    int sum = 0;

    for (int column = 0; column < columns; column++)
        for (int row = ROWS; row-- > 0;)
            sum += table[row][column];
    return sum;
}

static int is_odd(int number);

static int is_even(int number)
{
    return number ? is_odd(number - 1) : 1;
}

static int is_odd(int number)
{
    return number ? is_even(number - 1) : walk(1);
}

int main(int count, char **arguments)
{
    int size = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 0;

    return walk(size) + is_even(2 * size + 1);
}
