script_tests += \
	tests/live/test_top.py \
	tests/live/test_top_on_terminal.py
EXTRA_DIST += tests/live/programs tests/live/watching.py
