// A library, built with several answers.
#ifndef ANSWER
#define ANSWER 0
#endif

long answer(void)
{
    return ANSWER;
}
