include memcheck-lite/checks/Makefile.inc
include memcheck-lite/intercepts/Makefile.inc
include memcheck-lite/model/Makefile.inc
include memcheck-lite/native/Makefile.inc
include memcheck-lite/state/Makefile.inc
include memcheck-lite/uninit/Makefile.inc

memcheck_sources = $(plugin_hooks) plugin/hooks/single_pass.c plugin/hooks/unused_loads.c \
	plugin/hooks/waits.c \
	$(memcheck_checks_sources) $(memcheck_intercepts_sources) $(memcheck_state_sources) \
	$(memcheck_uninit_sources) \
	memcheck-lite/ending.c memcheck-lite/ending.h \
	memcheck-lite/errors/describe.c memcheck-lite/errors/describe.h \
	memcheck-lite/errors/errors.c memcheck-lite/errors/errors.h \
	memcheck-lite/errors/problem.c memcheck-lite/errors/problem.h \
	memcheck-lite/errors/stock_names.h \
	memcheck-lite/errors/suppressions.c memcheck-lite/errors/suppressions.h \
	memcheck-lite/hooks/byte_order_mark.c \
	memcheck-lite/hooks/forked_logs.c \
	memcheck-lite/hooks/lazy_lines.c memcheck-lite/hooks/lazy_lines.h \
	memcheck-lite/hooks/redirections.c \
	memcheck-lite/hooks/signals.c \
	memcheck-lite/hooks/stacks.c \
	memcheck-lite/hooks/stock_names.c \
	memcheck-lite/hooks/translation.c \
	memcheck-lite/hooks/xml_text.c \
	memcheck-lite/leaks/inspect.c memcheck-lite/leaks/inspect.h \
	memcheck-lite/leaks/losses.c memcheck-lite/leaks/losses.h \
	memcheck-lite/leaks/report.c memcheck-lite/leaks/report.h \
	memcheck-lite/leaks/roots.c memcheck-lite/leaks/roots.h \
	memcheck-lite/leaks/summary.c memcheck-lite/leaks/summary.h \
	memcheck-lite/leaks/xtrees.c memcheck-lite/leaks/xtrees.h \
	memcheck-lite/logs.c memcheck-lite/logs.h \
	memcheck-lite/main.c \
	memcheck-lite/requests/monitor.c memcheck-lite/requests/monitor.h \
	memcheck-lite/requests/pools.c memcheck-lite/requests/pools.h \
	memcheck-lite/requests/requests.c memcheck-lite/requests/requests.h \
	memcheck-lite/result/frames.c memcheck-lite/result/frames.h \
	memcheck-lite/result/heap_figures.c memcheck-lite/result/heap_figures.h \
	memcheck-lite/result/interim.c memcheck-lite/result/interim.h \
	memcheck-lite/result/result.c memcheck-lite/result/result.h \
	memcheck-lite/result/sites.c memcheck-lite/result/sites.h \
	memcheck-lite/result/system_calls.c memcheck-lite/result/system_calls.h \
	memcheck-lite/syscalls.c memcheck-lite/syscalls.h \
	memcheck-lite/native/tuned.h

if ARM64
memcheck_sources += \
	memcheck-lite/checks/arm64/fault_kind.c \
	memcheck-lite/state/arm64/bare_frames.c \
	memcheck-lite/state/arm64/platform.h \
	memcheck-lite/state/arm64/registers.c memcheck-lite/state/arm64/registers.h
preload_versions = $(srcdir)/memcheck-lite/preload/arm64/versions.map
else
memcheck_sources += \
	memcheck-lite/checks/amd64/fault_kind.c \
	memcheck-lite/state/amd64/bare_frames.c \
	memcheck-lite/state/amd64/paths.c memcheck-lite/state/amd64/paths.h \
	memcheck-lite/state/amd64/platform.h \
	memcheck-lite/state/amd64/registers.c memcheck-lite/state/amd64/registers.h
preload_versions = $(srcdir)/memcheck-lite/preload/amd64/versions.map
endif

EXTRA_DIST += memcheck-lite/checks/arm64/.clang-tidy memcheck-lite/state/arm64/.clang-tidy

if TUNED_CHECKS
memcheck_sources += $(memcheck_native_sources)
else
memcheck_sources += memcheck-lite/native/untuned.c
endif

pkglibexec_PROGRAMS += memcheck-lite/memcheck-lite-@VALGRIND_PLATFORM@
memcheck_lite_memcheck_lite_@VALGRIND_PLATFORM@_CPPFLAGS = $(plugin_cppflags)
memcheck_lite_memcheck_lite_@VALGRIND_PLATFORM@_CFLAGS = $(plugin_cflags)
memcheck_lite_memcheck_lite_@VALGRIND_PLATFORM@_LINK = $(plugin_link) -o $@
memcheck_lite_memcheck_lite_@VALGRIND_PLATFORM@_LDADD = $(plugin_libs)
memcheck_lite_memcheck_lite_@VALGRIND_PLATFORM@_DEPENDENCIES = plugin/libplugin.a
memcheck_lite_memcheck_lite_@VALGRIND_PLATFORM@_SOURCES = \
	$(memcheck_model_sources) $(memcheck_sources)
$(memcheck_lite_memcheck_lite_@VALGRIND_PLATFORM@_OBJECTS): override CFLAGS = $(PLUGIN_CFLAGS)

# Without line tables: reports then name the preload, as Memcheck's do, and not our source.
# With frame pointers: only a wrapper that saves its caller's can be unwound.
EXTRA_DIST += memcheck-lite/preload/amd64/versions.map memcheck-lite/preload/arm64/versions.map
pkglibexec_PROGRAMS += memcheck-lite/vgpreload_memcheck-lite-@VALGRIND_PLATFORM@.so
memcheck_lite_vgpreload_memcheck_lite_@VALGRIND_PLATFORM@_so_CPPFLAGS = $(plugin_cppflags)
memcheck_lite_vgpreload_memcheck_lite_@VALGRIND_PLATFORM@_so_CFLAGS = \
	$(AM_CFLAGS) -fpic -fno-builtin -fno-stack-protector -fno-omit-frame-pointer
memcheck_lite_vgpreload_memcheck_lite_@VALGRIND_PLATFORM@_so_LINK = $(CC) -shared -nostdlib \
	-Wl,-z,interpose,-z,initfirst,--strip-debug,--version-script=$(preload_versions) -o $@
memcheck_lite_vgpreload_memcheck_lite_@VALGRIND_PLATFORM@_so_DEPENDENCIES = $(preload_versions)
memcheck_lite_vgpreload_memcheck_lite_@VALGRIND_PLATFORM@_so_SOURCES = \
	memcheck-lite/preload/caseless.c \
	memcheck-lite/preload/environment.c \
	memcheck-lite/preload/interposed.c \
	memcheck-lite/preload/placeholders.c
$(memcheck_lite_vgpreload_memcheck_lite_@VALGRIND_PLATFORM@_so_OBJECTS): \
	override CFLAGS = $(PLUGIN_CFLAGS)
