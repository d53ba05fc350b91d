"""The tests that run.py does not run, by reason. The patterns are those of the shell."""

LEFT_OUT = {
    "x86 assembly or intrinsics": [
        "cachesim/counts_test:Cases.*",
        "callcount/cases_test:*.test_call_next_instruction *",
        "callcount/cases_test:*.test_hand_written_jumps *",
        "callcount/cases_test:*.test_loop_to_entry *",
        "callcount/costs_test:KnownCosts.*",
        "callcount/costs_test:SameAsCachesim.test_with_faults",
        "*.test_clean_live_threads",
        "*.test_clean_vector_register",
        "*.test_masked_access",
        "*.test_overflow_read_widths",
        "*.test_overflow_write_widths",
        "uninit/idioms_test:*.test_a_guard_*",
        "uninit/messages_test:*",
        "uninit/rules_test:*",
        "uninit/scenarios_test:Scenarios.test_late_uses",
        "uninit/scenarios_test:Scenarios.test_signals",
        "uninit/scenarios_test:Scenarios.test_threads",
        "uninit/sweep_test:*",
    ],
    "x87's long double of ten bytes": [
        "*.test_long_double",
    ],
    "x86 compiler flags": [
        "*.test_atomics",
        "callcount/cases_test:* -fcf-protection=*",
        "callcount/cases_test:*retpoline*",
    ],
    "x86 tuned code": [
        "*:TunedCode.*",
        "*.test_the_tuned_checks_are_the_default",
        "memcheck-lite/cases_test:Cases.test_tuned_code",
    ],
    "qemu-user 7.2 lacks signal 64, by which Valgrind ends a thread that waits": [
        "*.test_child_counts_nothing_of_other_threads",
        "*.test_crash_in_thread *",
        "*.test_leak_from_threads",
        "plugin/survival_test:*.test_fatal_signal",
    ],
    "qemu-user 7.2 aborts if a system call reads a mapped page beyond the end of a file": [
        "*.test_clean_read_only_roots",
    ],
    "starts a program outside the emulator, or one of the host's inside it": [
        "*.test_all_files_add_up",
        "*.test_errors_before_an_exec_fail_the_run",
        "*.test_a_program_that_never_allocates_is_clean",
        "*.test_every_option_of_cachegrind_through_the_drop_in",
        "*.test_the_loader_may_be_run_by_hand",
        "*.test_untraced_exec",
        "*.test_untraced_spawning_doubles_nothing",
        "*.test_xml_ends_at_an_untraced_exec",
    ],
    "needs the host's own build, compilers, libraries or debugger": [
        "*.test_each_allocator_and_way_of_linking",
        "*.test_gdb_*",
        "*.test_rust",
        "cachesim/explanations_test:*",
        "memcheck-lite/installed_test:*",
        "uninit/planted_test:*.test_clang*",
        "uninit/scenarios_test:CleanPrograms.*",
    ],
    "would measure or limit the emulator's memory": [
        "*.test_it_runs_in_a_limited_address_space",
        "callcount/costs_test:Memory.*",
    ],
}
