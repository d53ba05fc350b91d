#include "tests/support/unit.h"

#include "base/suffixes.h"
#include "base/text.h"

TEST(each_suffix_has_its_kind)
{
    static const struct {
        const char *name;
        unsigned kind;
        const char *suffix;
    } cases[] = {
        {"f.isra.0", SUFFIX_CLONE, ".isra.0"},
        {"f.12", SUFFIX_CLONE, ".12"},
        {"a::f.llvm.8D1C9369", SUFFIX_CLONE, ".llvm.8D1C9369"},
        {"f.__uniq.123.cold.1", SUFFIX_FRAGMENT, ".cold.1"},
        {"f.__part.2", SUFFIX_FRAGMENT, ".__part.2"},
        {"f(int) [clone .isra.0] [clone .cold]", SUFFIX_FRAGMENT, " [clone .cold]"},
        {"f(int) [clone .unheard_of]", SUFFIX_CLONE, " [clone .unheard_of]"},
        {"f.part.0.constprop.0", SUFFIX_PART, ".part.0.constprop.0"},
        {"f._omp_fn.1", SUFFIX_VARIANT, "._omp_fn.1"},
        {"f.arch_x86_64_v3", SUFFIX_VARIANT, ".arch_x86_64_v3"},
        {"cache.coldStart.cold", SUFFIX_ANY, ".cold"},
        {"memcpy@@GLIBC_2.14'2", SUFFIX_VERSION, "@@GLIBC_2.14'2"},
        {"memcpy@@GLIBC_2.14'2", SUFFIX_ORDINAL, "'2"},
        {"memcpy@plt", SUFFIX_STUB, "@plt"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *suffix = suffix_find(cases[i].name, cases[i].kind);
        assert_string_equal(suffix ? suffix : "", cases[i].suffix);
    }
    assert_null(suffix_find("f.part.0@plt", SUFFIX_FRAGMENT | SUFFIX_VERSION));
}

TEST(dots_between_names_are_no_suffixes)
{
    static const char *const names[] = {"",
                                        ".cold",
                                        "cache.coldStart",
                                        "cache.cold_start",
                                        "cache.cold.start",
                                        "cache.cold2",
                                        "list.part.of",
                                        "python3.11",
                                        "main.func1.2",
                                        "f node_modules/@a/b.js"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_null(suffix_find(names[i], SUFFIX_ANY));
}

// Stored baselines depend on each of these, odd as some are.
TEST(names_in_baselines_never_change)
{
    static const char *const cases[][2] = {
        {"f.constprop.0.isra.1", "f"},
        {"f.part.0", "f"},
        {"f.lto_priv.0", "f"},
        {"f.llvm.1", "f"},
        {"f.localalias", "f"},
        {"f.__uniq.1", "f"},
        {"f(int) [clone ._omp_fn.0]", "f(int)"},
        {"f@plt", "f"},
        {"cache.cold_start", "cache"},
        {"cache.coldStart.cold", "cache.coldStart"},
        {"f.specialized.1", "f.specialized.1"},
        {"f.__part.1", "f.__part.1"},
        {"f.12", "f.12"},
        {"@f", "@f"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(suffix_baseline_length(cases[i][0]), text_length(cases[i][1]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_suffix_has_its_kind),
        cmocka_unit_test(dots_between_names_are_no_suffixes),
        cmocka_unit_test(names_in_baselines_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
