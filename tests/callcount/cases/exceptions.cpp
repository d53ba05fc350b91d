// Exceptions that run destructors on the way up and are rethrown once.
// build: -O0
// calls: attempt 20
// calls: relay 20
// calls: dive 80
// calls: cleanup 80
// calls: note 20
// calls: recover 20
// edge: main attempt 20
// edge: attempt relay 20
// edge: relay dive 20
// edge: dive dive 60
// edge: dive cleanup 80
// edge: relay note 20
// edge: attempt recover 20
extern "C" {

void cleanup() {}

void note() {}

void recover() {}

struct Guard {
    __attribute__((always_inline)) ~Guard()
    {
        cleanup();
    }
};

void dive(int frames)
{
    Guard guard;
    if (frames == 1)
        throw 1;
    dive(frames - 1);
}

void relay()
{
    try {
        dive(4);
    } catch (...) {
        note();
        throw;
    }
}

void attempt()
{
    try {
        relay();
    } catch (int) {
        recover();
    }
}

} // extern "C"

int main()
{
    for (int i = 0; i < 20; i++)
        attempt();
}
