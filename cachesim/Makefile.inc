if TUNED_CHECKS
cachesim_tuned_sources = cachesim/amd64/native.c $(native_hooks)
endif

pkglibexec_PROGRAMS += cachesim/cachesim-@VALGRIND_PLATFORM@
cachesim_cachesim_@VALGRIND_PLATFORM@_CPPFLAGS = $(plugin_cppflags)
cachesim_cachesim_@VALGRIND_PLATFORM@_CFLAGS = $(plugin_cflags)
cachesim_cachesim_@VALGRIND_PLATFORM@_LINK = $(plugin_link) -o $@
cachesim_cachesim_@VALGRIND_PLATFORM@_LDADD = $(plugin_libs)
cachesim_cachesim_@VALGRIND_PLATFORM@_DEPENDENCIES = plugin/libplugin.a
cachesim_cachesim_@VALGRIND_PLATFORM@_SOURCES = $(cachesim_tuned_sources) \
	$(plugin_hooks) plugin/hooks/single_pass.c plugin/hooks/unused_loads.c plugin/hooks/waits.c \
	cachesim/counting/costs.c cachesim/counting/costs.h \
	cachesim/counting/settings.c cachesim/counting/settings.h \
	cachesim/counting/sole_calls.c cachesim/counting/sole_calls.h \
	cachesim/explain/allocations.c cachesim/explain/allocations.h \
	cachesim/explain/call_sites.c cachesim/explain/call_sites.h \
	cachesim/explain/data.c cachesim/explain/data.h \
	cachesim/explain/explain.c cachesim/explain/explain.h \
	cachesim/explain/locator.c cachesim/explain/locator.h \
	cachesim/explain/runtime.c cachesim/explain/runtime.h \
	cachesim/explain/sharing_records.c cachesim/explain/sharing_records.h \
	cachesim/explain/thread_calls.c cachesim/explain/thread_calls.h \
	cachesim/explain/threads.c cachesim/explain/threads.h \
	cachesim/instrument.c cachesim/instrument.h \
	cachesim/main.c \
	cachesim/report.c cachesim/report.h
$(cachesim_cachesim_@VALGRIND_PLATFORM@_OBJECTS): override CFLAGS = $(PLUGIN_CFLAGS)
