"""The tests that run.py does not run, by reason. The patterns are those of the shell."""

LEFT_OUT = {
    "x86 assembly or intrinsics": [
        "cachesim/counts_test:Cases.*",
        "callcount/cases_test:*.test_call_next_instruction *",
        "callcount/cases_test:*.test_hand_written_jumps *",
        "callcount/cases_test:*.test_loop_to_entry *",
        "*.test_clean_live_threads",
        "*.test_clean_vector_register",
        "*.test_masked_access",
        "*.test_overflow_read_widths",
        "*.test_overflow_write_widths",
        "uninit/rules_test:*",
        "uninit/scenarios_test:Scenarios.test_late_uses",
        "uninit/scenarios_test:Scenarios.test_signals",
        "uninit/scenarios_test:Scenarios.test_threads",
        "uninit/sweep_test:*",
    ],
    "x86 compiler flags": [
        "callcount/cases_test:* -fcf-protection=*",
        "callcount/cases_test:*retpoline*",
    ],
    "x86 tuned code": [
        "cachesim/counts_test:TunedCode.*",
        "memcheck-lite/cases_test:Cases.test_tuned_code",
    ],
}
