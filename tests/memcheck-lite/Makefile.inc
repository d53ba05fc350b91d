check_LIBRARIES += tests/memcheck-lite/libmodel.a
tests_memcheck_lite_libmodel_a_CFLAGS = $(unit_cflags)
tests_memcheck_lite_libmodel_a_SOURCES = $(memcheck_model_sources) \
	tests/memcheck-lite/fresh_heap.h tests/memcheck-lite/pages.c
memcheck_unit_libs = tests/memcheck-lite/libmodel.a $(unit_libs)

unit_tests += tests/memcheck-lite/test_bytes
tests_memcheck_lite_test_bytes_CFLAGS = $(unit_cflags)
tests_memcheck_lite_test_bytes_LDADD = $(memcheck_unit_libs)
tests_memcheck_lite_test_bytes_SOURCES = tests/memcheck-lite/test_bytes.c

unit_tests += tests/memcheck-lite/test_heap
tests_memcheck_lite_test_heap_CFLAGS = $(unit_cflags)
tests_memcheck_lite_test_heap_LDADD = $(memcheck_unit_libs)
tests_memcheck_lite_test_heap_SOURCES = tests/memcheck-lite/test_heap.c

unit_tests += tests/memcheck-lite/test_leak_search
tests_memcheck_lite_test_leak_search_CFLAGS = $(unit_cflags)
tests_memcheck_lite_test_leak_search_LDADD = $(memcheck_unit_libs)
tests_memcheck_lite_test_leak_search_SOURCES = tests/memcheck-lite/test_leak_search.c

unit_tests += tests/memcheck-lite/test_plane
tests_memcheck_lite_test_plane_CFLAGS = $(unit_cflags)
tests_memcheck_lite_test_plane_LDADD = $(memcheck_unit_libs)
tests_memcheck_lite_test_plane_SOURCES = tests/memcheck-lite/test_plane.c

unit_tests += tests/memcheck-lite/test_shadow
tests_memcheck_lite_test_shadow_CFLAGS = $(unit_cflags)
tests_memcheck_lite_test_shadow_LDADD = $(memcheck_unit_libs)
tests_memcheck_lite_test_shadow_SOURCES = tests/memcheck-lite/test_shadow.c

unit_tests += tests/memcheck-lite/test_stacks
tests_memcheck_lite_test_stacks_CFLAGS = $(unit_cflags)
tests_memcheck_lite_test_stacks_LDADD = $(memcheck_unit_libs)
tests_memcheck_lite_test_stacks_SOURCES = tests/memcheck-lite/test_stacks.c

unit_tests += tests/memcheck-lite/test_timeline
tests_memcheck_lite_test_timeline_CFLAGS = $(unit_cflags)
tests_memcheck_lite_test_timeline_LDADD = $(memcheck_unit_libs)
tests_memcheck_lite_test_timeline_SOURCES = tests/memcheck-lite/test_timeline.c

script_tests += \
	tests/memcheck-lite/test_allocators.py \
	tests/memcheck-lite/test_c_libraries.py \
	tests/memcheck-lite/test_cases.py \
	tests/memcheck-lite/test_generated.py \
	tests/memcheck-lite/test_heap_profile.py \
	tests/memcheck-lite/test_installed.py \
	tests/memcheck-lite/test_io_uring.py \
	tests/memcheck-lite/test_options.py \
	tests/memcheck-lite/test_processes.py \
	tests/memcheck-lite/test_programs.py \
	tests/memcheck-lite/test_reports.py \
	tests/memcheck-lite/test_stock_names.py \
	tests/memcheck-lite/test_suppressions.py \
	tests/memcheck-lite/test_watchpoints.py \
	tests/memcheck-lite/test_xml_text.py
EXTRA_DIST += tests/memcheck-lite/cases tests/memcheck-lite/checking.py tests/memcheck-lite/programs \
	tests/memcheck-lite/xml_protocol.py
