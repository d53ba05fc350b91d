script_tests += \
	tests/gate/test_action.py \
	tests/gate/test_baseline.py \
	tests/gate/test_exits.py \
	tests/gate/test_heap.py \
	tests/gate/test_identity.py \
	tests/gate/test_processes.py \
	tests/gate/test_recipes.py \
	tests/gate/test_regions.py \
	tests/gate/test_reports.py \
	tests/gate/test_result_file.py \
	tests/gate/test_starts.py \
	tests/gate/test_suites.py \
	tests/gate/test_tracer.py \
	tests/gate/test_uninitialised.py \
	tests/gate/test_version1.py \
	tests/gate/test_work.py
EXTRA_DIST += tests/gate/gating.py tests/gate/version1
