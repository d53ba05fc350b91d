#include "tests/support/unit.h"

#include <string.h>

#include "simulator/cpus.h"

TEST(sets_need_not_be_a_power_of_two)
{
    Geometry geometry;

    assert_null(geometry_parse("31457280,12,64", &geometry));
    assert_int_equal(geometry_sets(&geometry), 40960);
}

TEST(each_refusal_names_its_rule)
{
    static const char *const cases[][2] = {
        {"", "three numbers"},
        {"32768,8", "three numbers"},
        {"32768,8,64,", "three numbers"},
        {"32K,8,64", "three numbers"},
        {"-1,8,64", "three numbers"},
        {"32768,8,48", "power of two"},
        {"32768,8,16", "at least 32"},
        {"32768,8,0", "power of two"},
        {"64,1,64", "two lines"},
        {"8589934592,8,64", "4 GB"},
        {"32768,0,64", "multiple"},
        {"32768,7,64", "multiple"},
        {"32769,8,64", "multiple"},
        {"32768,1024,64", "multiple"},
    };
    Geometry geometry = {0};

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *problem = geometry_parse(cases[i][0], &geometry);
        assert_true(problem && strstr(problem, cases[i][1]));
        assert_int_equal(geometry.size, 0);
    }
}

TEST(every_named_processor_is_possible)
{
    char names[] = CPU_NAMES;

    for (char *name = strtok(names, "|"); name; name = strtok(NULL, "|")) {
        const CpuCaches *cpu = cpu_named(name);
        assert_true(cpu && !geometry_check(&cpu->i1) && !geometry_check(&cpu->d1) &&
                    !geometry_check(&cpu->ll));
    }
    assert_null(cpu_named("zen"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sets_need_not_be_a_power_of_two),
        cmocka_unit_test(each_refusal_names_its_rule),
        cmocka_unit_test(every_named_processor_is_possible),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
