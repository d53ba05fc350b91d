script_tests += \
	tests/live/test_counting.py \
	tests/live/test_sampling.py \
	tests/live/test_top.py \
	tests/live/test_top_on_terminal.py
EXTRA_DIST += tests/live/attaching.py tests/live/programs tests/live/watching.py
