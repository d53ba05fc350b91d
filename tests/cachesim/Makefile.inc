script_tests += \
	tests/cachesim/test_cachegrind.py \
	tests/cachesim/test_counts.py \
	tests/cachesim/test_explain.py \
	tests/cachesim/test_explanations.py \
	tests/cachesim/test_generated.py \
	tests/cachesim/test_options.py \
	tests/cachesim/test_sharing.py \
	tests/cachesim/test_sole_calls.py \
	tests/cachesim/test_sweep.py
EXTRA_DIST += tests/cachesim/simulating.py tests/cachesim/cases tests/cachesim/programs
