// Endless recursion is the core's to report, and no invalid access of ours.
// build: -O0
// signal: 11
// error: none
// leak: definite=0 indirect=0 possible=0
static int descend(int depth)
{
    volatile char frame[1000];
    frame[0] = (char)depth;
    return descend(depth + 1) + frame[0];
}

int main(void)
{
    return descend(0);
}
