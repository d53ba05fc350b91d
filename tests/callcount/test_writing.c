#include "tests/support/unit.h"

#include <string.h>

#include "callcount/model/profile.h"
#include "tests/callcount/machine.h"

static char text[4096];

static int collect(void *context UNUSED, const char *bytes, size_t length)
{
    strncat(text, bytes, length);
    return 0;
}

// a calls b, which calls itself; then a second thread runs c.
static void write_example(TrackerSettings settings, ThreadNumber thread, CallgrindSpelling spelling)
{
    static Writer writer;
    EventLayout layout = {0};
    Machine *m = machine_new(settings);
    const Function *b = m->codes[1].function;

    m->clock += 1;
    machine_call(m, &m->codes[1]);
    m->clock += 20;
    machine_call(m, &m->codes[1]);
    m->clock += 300;
    program_line(&m->program, b, (Position){b->position.file, .line = 25})->counts[0] = 318;
    tracker_start_thread(&m->tracker, 2, m->codes[2].function, m->clock);
    tracker_settle(&m->tracker, m->clock + 4000);

    text[0] = '\0';
    event_layout_add_column(&layout, "Ir", EVENT_IR);
    writer_init(&writer, collect, NULL);
    profile_write_body(&writer, &m->program, &m->tracker.tree, thread, &layout, spelling);
    writer_flush(&writer);
    KEEP(m);
}

TEST(writes_functions_edges_and_paths)
{
    write_example((TrackerSettings){1, .most_paths = 9}, ALL_THREADS,
                  (CallgrindSpelling){.compresses_names = true});
    assert_string_equal(text, "\nob=(1) demo\nfl=(3) demo.c\nfn=(1) a\n0 1\n"
                              "cfn=(2) b\ncalls=1 20\n11 320\n"
                              "\nob=(1)\nfl=(3)\nfn=(2)\n25 318\n0 2\ncfn=(2)\ncalls=1 20\n21 0\n"
                              "\nob=(1)\nfl=(3)\nfn=(3) c\n0 4000\n"
                              "\n#path 1 0 0 1 fn=(1)\n#path 2 1 2 320 fn=(2)\n"
                              "#path 3 0 0 4000 fn=(3)\ntotals: 4321\n");
}

TEST(writes_one_thread)
{
    write_example((TrackerSettings){1, 9, .separates_threads = true}, 2, (CallgrindSpelling){0});
    assert_string_equal(text, "\nob=demo\nfl=demo.c\nfn=c\n0 4000\n"
                              "\n#path 1 0 0 4000 thread=2 fn=c\ntotals: 4000\n");
}

TEST(writes_positions_as_differences)
{
    write_example((TrackerSettings){1, .most_paths = 9}, ALL_THREADS,
                  (CallgrindSpelling){.has_addresses = true, .compresses_positions = true});
    assert_non_null(strstr(text, "fn=b\n0x0 25 318\n* -25 2\ncfn=b\ncalls=1 0x0 20\n* +21 0\n"));
}

TEST(states_inclusive_costs_if_paths_are_folded)
{
    write_example((TrackerSettings){1, .most_paths = 1}, ALL_THREADS, (CallgrindSpelling){0});
    assert_non_null(strstr(text, "#path 2 1 1 20 folded=1 fn=b\n#path 3 1 1 300 folded=1 fn=b\n"));
    assert_non_null(strstr(text, "#inclusive 321 fn=a\n#inclusive 320 fn=b\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writes_functions_edges_and_paths),
        cmocka_unit_test(writes_one_thread),
        cmocka_unit_test(writes_positions_as_differences),
        cmocka_unit_test(states_inclusive_costs_if_paths_are_folded),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
