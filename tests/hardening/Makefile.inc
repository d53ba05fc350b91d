script_tests += \
	tests/hardening/test_lack_of_memory.py \
	tests/hardening/test_odd_inputs.py \
	tests/hardening/test_plugins_lack_memory.py \
	tests/hardening/test_temporary_files.py
EXTRA_DIST += tests/hardening/programs

# The plugins' own objects, linked with a host that can run out of memory.
check_LIBRARIES += tests/hardening/libhost.a
tests_hardening_libhost_a_CPPFLAGS = $(plugin_cppflags)
tests_hardening_libhost_a_CFLAGS = $(plugin_cflags)
tests_hardening_libhost_a_SOURCES = tests/hardening/failing_host.c
$(tests_hardening_libhost_a_OBJECTS): override CFLAGS = $(PLUGIN_CFLAGS)
failing_wraps = -Wl,--wrap=host_alloc,--wrap=host_resize
failing_libs = tests/hardening/libhost.a $(plugin_libs)
failing_dependencies = tests/hardening/libhost.a plugin/libplugin.a

check_PROGRAMS += tests/hardening/cachesim
tests_hardening_cachesim_SOURCES =
tests_hardening_cachesim_LINK = $(cachesim_cachesim_@VALGRIND_PLATFORM@_LINK) \
	$(failing_wraps)
tests_hardening_cachesim_LDADD = \
	$(cachesim_cachesim_@VALGRIND_PLATFORM@_OBJECTS) $(failing_libs)
tests_hardening_cachesim_DEPENDENCIES = \
	$(cachesim_cachesim_@VALGRIND_PLATFORM@_OBJECTS) $(failing_dependencies)

check_PROGRAMS += tests/hardening/callcount
tests_hardening_callcount_SOURCES =
tests_hardening_callcount_LINK = $(callcount_callcount_@VALGRIND_PLATFORM@_LINK) \
	$(failing_wraps)
tests_hardening_callcount_LDADD = \
	$(callcount_callcount_@VALGRIND_PLATFORM@_OBJECTS) $(failing_libs)
tests_hardening_callcount_DEPENDENCIES = \
	$(callcount_callcount_@VALGRIND_PLATFORM@_OBJECTS) $(failing_dependencies)

check_PROGRAMS += tests/hardening/memcheck-lite
tests_hardening_memcheck_lite_SOURCES =
tests_hardening_memcheck_lite_LINK = $(memcheck_lite_memcheck_lite_@VALGRIND_PLATFORM@_LINK) \
	$(failing_wraps)
tests_hardening_memcheck_lite_LDADD = \
	$(memcheck_lite_memcheck_lite_@VALGRIND_PLATFORM@_OBJECTS) $(failing_libs)
tests_hardening_memcheck_lite_DEPENDENCIES = \
	$(memcheck_lite_memcheck_lite_@VALGRIND_PLATFORM@_OBJECTS) $(failing_dependencies)
