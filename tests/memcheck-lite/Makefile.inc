check_LIBRARIES += tests/memcheck-lite/libmodel.a
tests_memcheck_lite_libmodel_a_CFLAGS = $(unit_cflags)
tests_memcheck_lite_libmodel_a_SOURCES = $(memcheck_model_sources) \
	tests/memcheck-lite/fresh_heap.h tests/memcheck-lite/pages.c
memcheck_unit_libs = tests/memcheck-lite/libmodel.a $(unit_libs)

unit_tests += tests/memcheck-lite/bytes_test
tests_memcheck_lite_bytes_test_CFLAGS = $(unit_cflags)
tests_memcheck_lite_bytes_test_LDADD = $(memcheck_unit_libs)
tests_memcheck_lite_bytes_test_SOURCES = tests/memcheck-lite/bytes_test.c

unit_tests += tests/memcheck-lite/heap_test
tests_memcheck_lite_heap_test_CFLAGS = $(unit_cflags)
tests_memcheck_lite_heap_test_LDADD = $(memcheck_unit_libs)
tests_memcheck_lite_heap_test_SOURCES = tests/memcheck-lite/heap_test.c

unit_tests += tests/memcheck-lite/leak_search_test
tests_memcheck_lite_leak_search_test_CFLAGS = $(unit_cflags)
tests_memcheck_lite_leak_search_test_LDADD = $(memcheck_unit_libs)
tests_memcheck_lite_leak_search_test_SOURCES = tests/memcheck-lite/leak_search_test.c

unit_tests += tests/memcheck-lite/plane_test
tests_memcheck_lite_plane_test_CFLAGS = $(unit_cflags)
tests_memcheck_lite_plane_test_LDADD = $(memcheck_unit_libs)
tests_memcheck_lite_plane_test_SOURCES = tests/memcheck-lite/plane_test.c

unit_tests += tests/memcheck-lite/shadow_test
tests_memcheck_lite_shadow_test_CFLAGS = $(unit_cflags)
tests_memcheck_lite_shadow_test_LDADD = $(memcheck_unit_libs)
tests_memcheck_lite_shadow_test_SOURCES = tests/memcheck-lite/shadow_test.c

unit_tests += tests/memcheck-lite/stacks_test
tests_memcheck_lite_stacks_test_CFLAGS = $(unit_cflags)
tests_memcheck_lite_stacks_test_LDADD = $(memcheck_unit_libs)
tests_memcheck_lite_stacks_test_SOURCES = tests/memcheck-lite/stacks_test.c

script_tests += \
	tests/memcheck-lite/cases_test.py \
	tests/memcheck-lite/generated_test.py \
	tests/memcheck-lite/installed_test.py \
	tests/memcheck-lite/options_test.py \
	tests/memcheck-lite/processes_test.py \
	tests/memcheck-lite/programs_test.py \
	tests/memcheck-lite/reports_test.py \
	tests/memcheck-lite/stock_names_test.py \
	tests/memcheck-lite/suppressions_test.py
EXTRA_DIST += tests/memcheck-lite/cases tests/memcheck-lite/checking.py tests/memcheck-lite/programs \
	tests/memcheck-lite/xml_protocol.py
