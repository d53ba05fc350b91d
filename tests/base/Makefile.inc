unit_tests += tests/base/test_containers
tests_base_test_containers_CFLAGS = $(unit_cflags)
tests_base_test_containers_LDADD = $(unit_libs)
tests_base_test_containers_SOURCES = tests/base/test_containers.c

unit_tests += tests/base/test_suffixes
tests_base_test_suffixes_CFLAGS = $(unit_cflags)
tests_base_test_suffixes_LDADD = $(unit_libs)
tests_base_test_suffixes_SOURCES = tests/base/test_suffixes.c

unit_tests += tests/base/test_text
tests_base_test_text_CFLAGS = $(unit_cflags)
tests_base_test_text_LDADD = $(unit_libs)
tests_base_test_text_SOURCES = tests/base/test_text.c

unit_tests += tests/base/test_writer
tests_base_test_writer_CFLAGS = $(unit_cflags)
tests_base_test_writer_LDADD = $(unit_libs)
tests_base_test_writer_SOURCES = tests/base/test_writer.c
