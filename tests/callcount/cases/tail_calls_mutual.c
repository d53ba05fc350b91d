// A million mutual tail calls that never grow the machine stack.
// build: -O2
// calls: ping 500001
// calls: pong 500000
// calls: after 1
// edge: main ping 1
// edge: ping pong 500000
// edge: pong ping 500000
// edge: main after 1
int pong(int n);

__attribute__((noipa)) int ping(int n)
{
    return n == 0 ? 0 : pong(n - 1);
}

__attribute__((noipa)) int pong(int n)
{
    return n == 0 ? 1 : ping(n - 1);
}

__attribute__((noipa)) void after(void) {}

int main(void)
{
    int status = ping(1000000);
    after();
    return status;
}
