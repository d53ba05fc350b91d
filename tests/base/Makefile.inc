unit_tests += tests/base/containers_test
tests_base_containers_test_CFLAGS = $(unit_cflags)
tests_base_containers_test_LDADD = $(unit_libs)
tests_base_containers_test_SOURCES = tests/base/containers_test.c

unit_tests += tests/base/suffixes_test
tests_base_suffixes_test_CFLAGS = $(unit_cflags)
tests_base_suffixes_test_LDADD = $(unit_libs)
tests_base_suffixes_test_SOURCES = tests/base/suffixes_test.c

unit_tests += tests/base/text_test
tests_base_text_test_CFLAGS = $(unit_cflags)
tests_base_text_test_LDADD = $(unit_libs)
tests_base_text_test_SOURCES = tests/base/text_test.c

unit_tests += tests/base/writer_test
tests_base_writer_test_CFLAGS = $(unit_cflags)
tests_base_writer_test_LDADD = $(unit_libs)
tests_base_writer_test_SOURCES = tests/base/writer_test.c
