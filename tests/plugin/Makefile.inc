include tests/arm64/Makefile.inc

script_tests += \
	tests/plugin/test_destinations.py \
	tests/plugin/test_dumps.py \
	tests/plugin/test_engine.py \
	tests/plugin/test_hooks.py \
	tests/plugin/test_indexed_dwarf.py \
	tests/plugin/test_inlining.py \
	tests/plugin/test_names.py \
	tests/plugin/test_processes.py \
	tests/plugin/test_regions.py \
	tests/plugin/test_survival.py \
	tests/plugin/test_system.py \
	tests/plugin/test_transparency.py
EXTRA_DIST += tests/plugin/engine_case.py tests/plugin/profiler_case.py tests/plugin/programs \
	tests/plugin/scenes tests/plugin/watch_hooks.py
