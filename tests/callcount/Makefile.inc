check_LIBRARIES += tests/callcount/libmodel.a
tests_callcount_libmodel_a_CFLAGS = $(unit_cflags)
tests_callcount_libmodel_a_SOURCES = $(callcount_model_sources) \
	tests/callcount/machine.c tests/callcount/machine.h

unit_tests += tests/callcount/layout_test
tests_callcount_layout_test_CFLAGS = $(unit_cflags)
tests_callcount_layout_test_LDADD = tests/callcount/libmodel.a $(unit_libs)
tests_callcount_layout_test_SOURCES = tests/callcount/layout_test.c

unit_tests += tests/callcount/random_run_test
tests_callcount_random_run_test_CFLAGS = $(unit_cflags)
tests_callcount_random_run_test_LDADD = tests/callcount/libmodel.a $(unit_libs)
tests_callcount_random_run_test_SOURCES = tests/callcount/random_run_test.c

unit_tests += tests/callcount/tracker_test
tests_callcount_tracker_test_CFLAGS = $(unit_cflags)
tests_callcount_tracker_test_LDADD = tests/callcount/libmodel.a $(unit_libs)
tests_callcount_tracker_test_SOURCES = tests/callcount/tracker_test.c

unit_tests += tests/callcount/writing_test
tests_callcount_writing_test_CFLAGS = $(unit_cflags)
tests_callcount_writing_test_LDADD = tests/callcount/libmodel.a $(unit_libs)
tests_callcount_writing_test_SOURCES = tests/callcount/writing_test.c

script_tests += \
	tests/callcount/cases_test.py \
	tests/callcount/costs_test.py \
	tests/callcount/generated_test.py \
	tests/callcount/parts_test.py \
	tests/callcount/readers_test.py
EXTRA_DIST += tests/callcount/call_profile.py tests/callcount/cases tests/callcount/programs
