include tests/arm64/Makefile.inc

script_tests += \
	tests/plugin/test_destinations.py \
	tests/plugin/test_dumps.py \
	tests/plugin/test_hooks.py \
	tests/plugin/test_names.py \
	tests/plugin/test_processes.py \
	tests/plugin/test_regions.py \
	tests/plugin/test_survival.py
EXTRA_DIST += tests/plugin/profiler_case.py tests/plugin/programs tests/plugin/watch_hooks.py
