// C++ objects kept alive by legitimate interior pointers: array cookies, second bases, old-ABI
// strings.
// build: -O0 -D_GLIBCXX_USE_CXX11_ABI=0
// error: none
// leak: definite=0 indirect=0 possible=0
#include <string>

struct WithDestructor {
    ~WithDestructor() {}
    int value = 0;
};

struct Left {
    virtual ~Left() = default;
    long left = 0;
};

struct Right {
    virtual ~Right() = default;
    long right = 0;
};

struct Both : Left, Right {
};

WithDestructor *array;
Right *second_base;
std::string *text;

static void allocate()
{
    array = new WithDestructor[7];
    second_base = new Both;
    text = new std::string(100, 'x');
}

int main()
{
    allocate();
}
