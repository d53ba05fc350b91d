# Only `make check` builds the example, and nothing installs it.
if TUNED_CHECKS
check_PROGRAMS += examples/engine/branches-@VALGRIND_PLATFORM@
examples_engine_branches_@VALGRIND_PLATFORM@_SOURCES = examples/engine/branches.c \
	$(plugin_hooks) $(native_hooks)
examples_engine_branches_@VALGRIND_PLATFORM@_CPPFLAGS = $(plugin_cppflags)
examples_engine_branches_@VALGRIND_PLATFORM@_CFLAGS = $(plugin_cflags)
examples_engine_branches_@VALGRIND_PLATFORM@_LINK = $(plugin_link) -o $@
examples_engine_branches_@VALGRIND_PLATFORM@_LDADD = $(plugin_libs)
examples_engine_branches_@VALGRIND_PLATFORM@_DEPENDENCIES = plugin/libplugin.a
$(examples_engine_branches_@VALGRIND_PLATFORM@_OBJECTS): override CFLAGS = $(PLUGIN_CFLAGS)
endif
