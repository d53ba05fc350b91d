// Exits with a number that comes from a flag, a header or another file.
#ifdef HEADER
#include HEADER
#endif

int part(void);

int main(void)
{
#ifdef ANSWER
    return ANSWER;
#else
    return part();
#endif
}
