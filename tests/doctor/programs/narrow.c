// Has no AVX-512 that could run under Valgrind, but the bytes of some.
__attribute__((target_clones("avx512f", "default"))) void scale(float *values, int count)
{
    for (int i = 0; i < count; i++)
        values[i] *= 3;
}

int main(void)
{
    __asm__ volatile("movabs $0xd0fe4875f162, %%rax" : : : "rax");
    return 0;
}
