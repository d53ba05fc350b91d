include tests/arm64/Makefile.inc

script_tests += \
	tests/plugin/destinations_test.py \
	tests/plugin/dumps_test.py \
	tests/plugin/names_test.py \
	tests/plugin/processes_test.py \
	tests/plugin/regions_test.py \
	tests/plugin/survival_test.py
EXTRA_DIST += tests/plugin/profiler_case.py tests/plugin/programs
