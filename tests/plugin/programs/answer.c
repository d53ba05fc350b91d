long answer(void)
{
    return ANSWER;
}
