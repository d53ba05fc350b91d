// Frames that longjmp or an exception abandons leave nothing defined, and spoil no live frame.
// build: -O1
// error: UninitCondition use_after_jump
// error: UninitCondition use_after_throw
// error: UninitCondition use_thrown_member
// error: UninitCondition use_new_array
// leak: definite=0 indirect=0 possible=0
#include <csetjmp>
#include <stdexcept>
#include <string>

#include "../programs/uses.h"

struct Failure {
    Failure() : code(1) {}
    int code, unset;
};

static std::jmp_buf escape;

KEEP static void descend(int depth, void (*leave)())
{
    volatile int locals[64];

    for (auto &local : locals)
        local = 1;
    depth ? descend(depth - 1, leave) : leave();
    sink += locals[0];
}

extern "C" {
KEEP void use_after_jump()
{
    volatile int locals[400];

    BRANCH_ON(locals[200]);
}

KEEP void use_after_throw()
{
    volatile int locals[400];

    BRANCH_ON(locals[200]);
}

KEEP void use_thrown_member(const Failure &failure)
{
    BRANCH_ON(failure.unset);
}

KEEP void use_new_array(const int *numbers)
{
    BRANCH_ON(numbers[2]);
}
}

int main()
{
    volatile int kept = 1;

    if (!setjmp(escape))
        descend(20, [] { std::longjmp(escape, 1); });
    use_after_jump();
    try {
        descend(20, [] { throw std::runtime_error(std::string(100, 'x')); });
    } catch (const std::exception &problem) {
        BRANCH_ON(problem.what()[99] == 'x');
    }
    use_after_throw();
    try {
        descend(3, [] { throw Failure(); });
    } catch (const Failure &failure) {
        BRANCH_ON(failure.code);
        use_thrown_member(failure);
    }
    BRANCH_ON(kept);

    int *unset = new int[4], *zeroed = new int[4]();
    use_new_array(unset);
    ASSERT_DEFINED(zeroed, 4 * sizeof(int));
    delete[] unset;
    delete[] zeroed;
}
