#include "tests/support/unit.h"

#include "tests/callcount/machine.h"

enum { A, B, C, D, COROUTINE_ROOT = FUNCTION_COUNT - 1, OTHER_STACK = 0x500000 };

static Machine *m;

static int set_up(void **state UNUSED)
{
    m = machine_new((TrackerSettings){1, .most_paths = 1000});
    m->uses_shortcuts = true;
    return 0;
}

static int tear_down(void **state UNUSED)
{
    KEEP(m);
    return 0;
}

static void call(int function)
{
    machine_call(m, &m->codes[function]);
}

static size_t depth(void)
{
    return (size_t)(m->tracker.running->top - m->tracker.running->root);
}

TEST(recursion_adds_no_paths)
{
    for (int i = 0; i < 100000; i++)
        call(i % 3 ? B : C);
    assert_int_equal(depth(), 100000);
    assert_in_range(m->tracker.tree.nodes.count, 1, 5);
}

TEST(a_cycle_of_tail_calls_adds_no_frames)
{
    call(B);
    for (int i = 1; i <= 99999; i++)
        machine_tail_call(m, &m->codes[B + i % 3]);
    assert_in_range(depth(), 1, 5);
    assert_int_equal(machine_findings(m).calls[D][B], 33333);
    machine_return_to(m, A, MAIN_STACK);
    assert_int_equal(depth(), 0);
}

TEST(a_cold_part_belongs_to_its_function)
{
    call(B);
    uint64_t sp = m->sp;
    machine_tail_call(m, &m->fragment);
    m->clock += 5;
    call(C);
    machine_transfer(m, BY_RETURN, &m->fragment, machine_middle_of(m, B), m->sp + 8);
    machine_transfer(m, BY_DIRECT_JUMP, &m->codes[B], m->codes[B].start, sp);

    Findings found = machine_findings(m);
    assert_int_equal(found.self[B][0], 5);
    assert_int_equal(found.calls[B][C], 1);
    assert_int_equal(found.calls[B][B], 0);
}

TEST(a_handler_on_a_higher_stack_returns_to_the_interrupted_entry)
{
    call(B);
    uint64_t sp = m->sp, handler_sp = MAIN_STACK + 0x10000;
    tracker_interrupt(&m->tracker, m->codes[B].start, sp);
    machine_transfer(m, BY_CALL, &m->codes[C], m->codes[C].start, handler_sp);
    m->clock += 7;
    machine_return_to(m, B, handler_sp + FRAME_SIZE);
    machine_transfer(m, BY_RETURN, &m->codes[B], m->codes[B].start, sp);

    Findings found = machine_findings(m);
    assert_int_equal(depth(), 1);
    assert_int_equal(found.calls[A][B] + found.calls[B][B] + found.calls[C][B], 1);
    assert_int_equal(found.inclusive[B][0], 7);
}

TEST(a_suspended_coroutine_is_not_charged)
{
    call(B);
    machine_transfer(m, BY_RETURN, &m->codes[C], m->codes[C].start, OTHER_STACK);
    m->clock += 3;
    call(B);
    machine_return_to(m, A, MAIN_STACK);
    m->clock += 100;
    call(B);
    machine_return_to(m, C, OTHER_STACK);
    m->clock += 4;

    Findings found = machine_findings(m);
    assert_int_equal(found.calls[COROUTINE_ROOT][C], 1);
    assert_int_equal(found.calls[B][C], 0);
    assert_int_equal(found.inclusive[C][0], 7);
    assert_int_equal(found.inclusive[A][0], 100);
}

TEST(abandoned_coroutines_do_not_pile_up)
{
    for (int i = 0; i < 100; i++) {
        call(B);
        machine_transfer(m, BY_RETURN, &m->codes[C], m->codes[C].start, OTHER_STACK);
        call(B);
        machine_return_to(m, A, MAIN_STACK);
    }
    assert_int_equal(m->tracker.coroutines.by_sp.count, 1);
    assert_int_equal(machine_findings(m).calls[COROUTINE_ROOT][C], 100);
}

TEST(a_waiting_thread_is_not_charged)
{
    call(B);
    assert_false(tracker_switch_thread(&m->tracker, 2, m->clock += 1));
    tracker_start_thread(&m->tracker, 2, m->codes[C].function, m->clock);
    assert_true(tracker_switch_thread(&m->tracker, 1, m->clock += 20));
    m->clock += 300;

    Findings found = machine_findings(m);
    assert_int_equal(found.inclusive[B][0], 301);
    assert_int_equal(found.inclusive[C][0], 20);
}

TEST(a_wrapper_takes_over_the_call)
{
    call(B);
    tracker_redirect(&m->tracker, &(Transfer){BY_DIRECT_JUMP, &m->tracker.no_site, &m->codes[C],
                                              m->codes[C].start, m->sp, m->clock});
    Findings found = machine_findings(m);
    assert_int_equal(found.calls[A][B], 0);
    assert_int_equal(found.calls[A][C], 1);
}

TEST(a_reused_address_means_its_new_function)
{
    Code replacement = m->codes[B];

    replacement.function = m->codes[C].function;
    call(B);
    machine_return_to(m, A, MAIN_STACK);
    tracker_forget_targets(&m->tracker);
    machine_call(m, &replacement);
    assert_int_equal(machine_running_function(m), C);
}

TEST(a_folded_path_hangs_from_an_ancestor_of_all_its_callers)
{
    call(B);
    call(C);
    m->tracker.tree.most_paths = 3;
    call(D);
    call(D + 1);
    const Node *deepest = m->tracker.running->top->node;
    machine_findings(m);
    assert_ptr_equal(deepest->parent->function, m->codes[C].function);

    machine_return_to(m, B, MAIN_STACK - FRAME_SIZE);
    call(D);
    machine_findings(m);
    assert_true(node_is_folded(deepest));
    assert_ptr_equal(deepest->parent->function, m->codes[B].function);
}

#define WITH_MACHINE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_MACHINE(recursion_adds_no_paths),
        WITH_MACHINE(a_cycle_of_tail_calls_adds_no_frames),
        WITH_MACHINE(a_cold_part_belongs_to_its_function),
        WITH_MACHINE(a_handler_on_a_higher_stack_returns_to_the_interrupted_entry),
        WITH_MACHINE(a_suspended_coroutine_is_not_charged),
        WITH_MACHINE(abandoned_coroutines_do_not_pile_up),
        WITH_MACHINE(a_waiting_thread_is_not_charged),
        WITH_MACHINE(a_wrapper_takes_over_the_call),
        WITH_MACHINE(a_reused_address_means_its_new_function),
        WITH_MACHINE(a_folded_path_hangs_from_an_ancestor_of_all_its_callers),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
