void enter_second(void);

static volatile int counter;

static void namesake(void)
{
    counter = 2;
}

void enter_second(void)
{
    for (int i = 0; i < 5; i++)
        namesake();
}
