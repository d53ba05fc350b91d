script_tests += \
	tests/counters/test_kernel_seam.py \
	tests/counters/test_meanings.py \
	tests/counters/test_saved.py \
	tests/counters/test_stat.py
EXTRA_DIST += tests/counters/counting.py tests/counters/programs
