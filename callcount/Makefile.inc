callcount_model_sources = \
	callcount/model/coroutines.c callcount/model/coroutines.h \
	callcount/model/eh_frame.c callcount/model/eh_frame.h \
	callcount/model/layout.c callcount/model/layout.h \
	callcount/model/links.c callcount/model/links.h \
	callcount/model/mixes.c callcount/model/mixes.h \
	callcount/model/outermost.c callcount/model/outermost.h \
	callcount/model/path_parts.c callcount/model/path_parts.h \
	callcount/model/paths.c callcount/model/paths.h \
	callcount/model/profile.c callcount/model/profile.h \
	callcount/model/program.c callcount/model/program.h \
	callcount/model/shortcuts.h \
	callcount/model/stack.c callcount/model/stack.h \
	callcount/model/tracker.c callcount/model/tracker.h \
	callcount/model/transfer.c \
	callcount/model/tree.c callcount/model/tree.h

if TUNED_CHECKS
callcount_tuned_sources = \
	callcount/amd64/collecting_routines.S \
	callcount/amd64/helpers.c callcount/amd64/native.c \
	callcount/amd64/mix_counters.c callcount/amd64/mix_counters.h \
	callcount/amd64/routines.S callcount/amd64/routines.h \
	callcount/amd64/simulating_routines.S $(native_hooks)
endif

if ARM64
callcount_processor_sources = callcount/arm64/stubs.c
else
callcount_processor_sources = callcount/amd64/stubs.c
endif

pkglibexec_PROGRAMS += callcount/callcount-@VALGRIND_PLATFORM@
callcount_callcount_@VALGRIND_PLATFORM@_CPPFLAGS = $(plugin_cppflags)
callcount_callcount_@VALGRIND_PLATFORM@_CFLAGS = $(plugin_cflags)
callcount_callcount_@VALGRIND_PLATFORM@_LINK = $(plugin_link) -o $@
callcount_callcount_@VALGRIND_PLATFORM@_LDADD = $(plugin_libs)
callcount_callcount_@VALGRIND_PLATFORM@_DEPENDENCIES = plugin/libplugin.a
callcount_callcount_@VALGRIND_PLATFORM@_SOURCES = $(callcount_model_sources) \
	$(callcount_tuned_sources) $(plugin_hooks) plugin/hooks/unused_loads.c plugin/hooks/waits.c \
	$(callcount_processor_sources) callcount/stubs.h \
	callcount/code_map.c callcount/code_map.h \
	callcount/collected.c callcount/collected.h \
	callcount/events.c callcount/events.h \
	callcount/instrument.c callcount/instrument.h \
	callcount/lines.c callcount/lines.h \
	callcount/main.c \
	callcount/named_regions.c callcount/named_regions.h \
	callcount/namesakes.c callcount/namesakes.h \
	callcount/objects.c callcount/objects.h \
	callcount/report.c callcount/report.h \
	callcount/settings.c callcount/settings.h \
	callcount/status.c callcount/status.h \
	callcount/thread_files.c callcount/thread_files.h \
	callcount/threads.c callcount/threads.h \
	callcount/walk.c callcount/walk.h
$(callcount_callcount_@VALGRIND_PLATFORM@_OBJECTS): override CFLAGS = $(PLUGIN_CFLAGS)
