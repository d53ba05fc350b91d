// Functions with many kinds of names. None calls another, and no two share a name.
#include <map>
#include <string>
#include <vector>

#define LEAF __attribute__((noinline))

static volatile int sink;

#define NAMED(function, symbol)                 \
    extern "C" void function() __asm__(symbol); \
    LEAF void function()                        \
    {                                           \
        sink = 1;                               \
    }

NAMED(clone_in_c, "leaf_a.constprop.0.isra.0")
NAMED(unique_in_c, "leaf_b.__uniq.123456")
NAMED(numbered, "leaf_c.12")
NAMED(clone_in_cxx, "_Z6leaf_di.part.0")
NAMED(in_d, "_D3app6leaf_eFiZl")
NAMED(template_in_d, "_D3app__T6leaf_fTAyaTiZQoFiZv")
NAMED(in_old_rust, "_ZN4demo6leaf_g17h0123456789abcdefE.llvm.77")
NAMED(trait_in_old_rust,
      "_ZN47_$LT$demo..Heap$LT$Item$GT$$u20$as$u20$Drop$GT$6leaf_h17hfedcba9876543210E")
NAMED(in_new_rust, "_RNvCs15kBYyAo9fc_4demo6leaf_i")
NAMED(generic_in_new_rust, "_RINvCs15kBYyAo9fc_4demo6leaf_jyhEB2_")
NAMED(versioned, "\"leaf_k@@V1\"")

LEAF void leaf_l(char *)
{
    sink = 1;
}
LEAF void leaf_l(char **)
{
    sink = 1;
}
LEAF void leaf_l(const char *)
{
    sink = 1;
}
LEAF void leaf_l(int (*)(char))
{
    sink = 1;
}
__attribute__((abi_tag("v2"))) LEAF void leaf_m()
{
    sink = 1;
}
template <class T> LEAF int leaf_n(const T *)
{
    return sink;
}
template <class T> LEAF int leaf_o(const T *)
{
    return sink;
}

namespace
{
LEAF void leaf_p()
{
    sink = 1;
}
} // namespace

template <class T> struct leaf_box {
    LEAF void get()
    {
        sink = 1;
    }
    LEAF void get() const
    {
        sink = 1;
    }
    LEAF void operator*()
    {
        sink = 1;
    }
    LEAF void operator*=(int)
    {
        sink = 1;
    }
    LEAF void operator<<(int)
    {
        sink = 1;
    }
    LEAF void operator()()
    {
        sink = 1;
    }
    LEAF operator const char *()
    {
        return nullptr;
    }
};

int main()
{
    clone_in_c(), unique_in_c(), numbered(), clone_in_cxx(), in_d(), template_in_d();
    in_old_rust(), trait_in_old_rust(), in_new_rust(), generic_in_new_rust(), versioned();
    leaf_l((char *)nullptr), leaf_l((char **)nullptr), leaf_l(""), leaf_l((int (*)(char)) nullptr);
    leaf_m(), leaf_p();
    leaf_n<std::map<std::string, std::vector<long>>>(nullptr);
    leaf_o<std::vector<int>>(nullptr), leaf_o<std::vector<long>>(nullptr);

    leaf_box<std::string> box;
    box.get(), static_cast<const leaf_box<std::string> &>(box).get();
    *box, box *= 1, box << 1, box();
    return static_cast<const char *>(box) != nullptr;
}
