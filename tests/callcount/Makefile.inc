check_LIBRARIES += tests/callcount/libmodel.a
tests_callcount_libmodel_a_CFLAGS = $(unit_cflags)
tests_callcount_libmodel_a_SOURCES = $(callcount_model_sources) \
	tests/callcount/machine.c tests/callcount/machine.h

unit_tests += tests/callcount/test_layout
tests_callcount_test_layout_CFLAGS = $(unit_cflags)
tests_callcount_test_layout_LDADD = tests/callcount/libmodel.a $(unit_libs)
tests_callcount_test_layout_SOURCES = tests/callcount/test_layout.c

unit_tests += tests/callcount/test_random_run
tests_callcount_test_random_run_CFLAGS = $(unit_cflags)
tests_callcount_test_random_run_LDADD = tests/callcount/libmodel.a $(unit_libs)
tests_callcount_test_random_run_SOURCES = tests/callcount/test_random_run.c

unit_tests += tests/callcount/test_tracker
tests_callcount_test_tracker_CFLAGS = $(unit_cflags)
tests_callcount_test_tracker_LDADD = tests/callcount/libmodel.a $(unit_libs)
tests_callcount_test_tracker_SOURCES = tests/callcount/test_tracker.c

unit_tests += tests/callcount/test_writing
tests_callcount_test_writing_CFLAGS = $(unit_cflags)
tests_callcount_test_writing_LDADD = tests/callcount/libmodel.a $(unit_libs)
tests_callcount_test_writing_SOURCES = tests/callcount/test_writing.c

script_tests += \
	tests/callcount/test_both_paths.py \
	tests/callcount/test_cases.py \
	tests/callcount/test_collected.py \
	tests/callcount/test_control.py \
	tests/callcount/test_costs.py \
	tests/callcount/test_generated.py \
	tests/callcount/test_inlined_paths.py \
	tests/callcount/test_parts.py \
	tests/callcount/test_readers.py
EXTRA_DIST += tests/callcount/call_profile.py tests/callcount/cases tests/callcount/programs
