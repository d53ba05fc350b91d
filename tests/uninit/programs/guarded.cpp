// Correct code in which an optimiser tests an uninitialised value before, or together with, the
// flag that guards it. With an argument, the flag is set and the value is not.
#include <optional>
#include <string>
#include <variant>

#include "uses.h"

struct Maybe {
    bool is_set;
    int value;
};

struct Pair {
    short kind, detail;
};

KEEP static bool look_up(int key, int *found)
{
    if (key > 0)
        *found = key;
    return key > 0;
}

KEEP static std::optional<int> find(int key)
{
    return key > 0 ? std::optional<int>(key) : std::nullopt;
}

KEEP static void both(int key)
{
    int found;

    BRANCH_ON(look_up(key, &found) && found == 42);
}

KEEP static void either(int key)
{
    int found;

    BRANCH_ON(!look_up(key, &found) || found > 7);
}

extern "C" KEEP void member(Maybe maybe)
{
    BRANCH_ON(maybe.is_set && maybe.value == 42);
}

KEEP static void merged_fields(const Pair *pair)
{
    BRANCH_ON(pair->kind == 3 && pair->detail == 4);
}

KEEP static void library_types(int key)
{
    std::variant<char, long, std::string> choice = 'a';

    BRANCH_ON(find(key) == 42);
    BRANCH_ON(find(key).value_or(3) > 5);
    BRANCH_ON(find(key) == find(key - 1));
    BRANCH_ON(choice == decltype(choice)(5L));
}

// The order that compilers choose for "guard && value == 42", fixed here for any compiler.
KEEP static void value_first(long guard, long value)
{
    __asm__ volatile("cmp $42, %1; jne 1f; test %0, %0; jne 2f; 1: jmp 3f; 2: incq %2; 3:"
                     :
                     : "r"(guard), "r"(value), "m"(sink)
                     : "cc");
}

// VEX joins the two branches only if it has not just followed a call.
static void (*volatile unchased)(long, long) = value_first;

int main(int count, char **)
{
    Maybe *maybe = new Maybe;
    Pair *pair = new Pair;

    maybe->is_set = count > 1;
    pair->kind = 1;
    for (int key = -1; key < 2; key++) {
        both(key);
        either(key);
        member(*maybe);
        merged_fields(pair);
        library_types(key);
        unchased(0, undefined(42 * key));
    }
    delete maybe;
    delete pair;
}
