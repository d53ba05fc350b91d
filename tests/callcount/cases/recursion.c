// Direct and mutual recursion; fib(n) is entered 2 * F(n + 1) - 1 times.
// build: -O0
// calls: fib 21891
// calls: is_even 501
// calls: is_odd 500
// edge: main fib 1
// edge: fib fib 21890
// edge: main is_even 1
// edge: is_even is_odd 500
// edge: is_odd is_even 500
int is_odd(int n);

int is_even(int n)
{
    return n == 0 ? 1 : is_odd(n - 1);
}

int is_odd(int n)
{
    return n == 0 ? 0 : is_even(n - 1);
}

int fib(int n)
{
    return n < 2 ? n : fib(n - 1) + fib(n - 2);
}

int main(void)
{
    return fib(20) == 6765 && is_even(1000) ? 0 : 1;
}
