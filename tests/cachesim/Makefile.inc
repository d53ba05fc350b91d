script_tests += \
	tests/cachesim/cachegrind_test.py \
	tests/cachesim/counts_test.py \
	tests/cachesim/explain_test.py \
	tests/cachesim/explanations_test.py \
	tests/cachesim/options_test.py
EXTRA_DIST += tests/cachesim/simulating.py tests/cachesim/cases tests/cachesim/programs
