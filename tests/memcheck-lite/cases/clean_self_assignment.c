// The compiler turns a large struct assigned to itself into memcpy(p, p, n), which is no overlap.
// build: -O2
// error: none
// leak: definite=0 indirect=0 possible=0
struct table {
    char bytes[65536];
};

__attribute__((noipa)) void assign(struct table *to, const struct table *from)
{
    *to = *from;
}

int main(void)
{
    static struct table table;

    assign(&table, &table);
    return 0;
}
