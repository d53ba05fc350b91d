# Every test prints TAP. Each folder below adds its unit tests to unit_tests and its end-to-end
# tests to script_tests, or to slow_tests, which start first so that none is left to run alone.
unit_tests =
script_tests =
slow_tests =

sanitizer_flags = -fsanitize=address,undefined -fno-sanitize-recover=all
unit_cflags = $(AM_CFLAGS) $(CMOCKA_CFLAGS) $(sanitizer_flags)
unit_libs = tests/support/libunit.a $(CMOCKA_LIBS)

include tests/base/Makefile.inc
include tests/simulator/Makefile.inc
include tests/engine/Makefile.inc
include tests/plugin/Makefile.inc
include tests/memcheck-lite/Makefile.inc
include tests/uninit/Makefile.inc
include tests/lanes/Makefile.inc
include tests/cachesim/Makefile.inc
include tests/callcount/Makefile.inc
include tests/cli/Makefile.inc
include tests/compare/Makefile.inc
include tests/counters/Makefile.inc
include tests/doctor/Makefile.inc
include tests/heap/Makefile.inc
include tests/live/Makefile.inc
include tests/report/Makefile.inc
include tests/samples/Makefile.inc
include tests/gate/Makefile.inc
include tests/fuzz/Makefile.inc
include tests/hardening/Makefile.inc
include tests/consumers/Makefile.inc
include tests/project/Makefile.inc

tests_support_libunit_a_CFLAGS = $(unit_cflags)
tests_support_libunit_a_SOURCES = $(base_sources) $(dwarf_sources) tests/support/host.c \
	tests/support/unit.h
EXTRA_DIST += $(slow_tests) $(script_tests) tests/support/harness.py tests/support/profiles.py \
	tests/support/tap.py tests/support/timed.sh tests/run-once

TEST_EXTENSIONS = .py
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' bash $(top_srcdir)/tests/support/timed.sh \
	$(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
PY_LOG_DRIVER = $(LOG_DRIVER)
PY_LOG_COMPILER = $(PYTHON) -B $(top_srcdir)/tests/support/tap.py
AM_TESTS_ENVIRONMENT = \
	export CMOCKA_MESSAGE_OUTPUT=TAP GRINDKIT_BUILD='$(abs_top_builddir)' \
	  GRINDKIT_STOCK='$(VALGRIND_LAUNCHER)';

if CAN_TEST
check_LIBRARIES += tests/support/libunit.a
check_PROGRAMS += $(unit_tests)
TESTS = $(slow_tests) $(script_tests) $(unit_tests)
else
check-local:
	@echo "make check needs the packages: $(MISSING_TEST_PACKAGES)" >&2; exit 1
endif
