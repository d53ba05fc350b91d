memcheck_model_sources = \
	memcheck-lite/model/amd64/bulk.h memcheck-lite/model/arm64/bulk.h \
	memcheck-lite/model/block.h \
	memcheck-lite/model/bytes.c memcheck-lite/model/bytes.h \
	memcheck-lite/model/heap.c memcheck-lite/model/heap.h \
	memcheck-lite/model/heuristics.c memcheck-lite/model/heuristics.h \
	memcheck-lite/model/json.c memcheck-lite/model/json.h \
	memcheck-lite/model/leak_search.c memcheck-lite/model/leak_search.h \
	memcheck-lite/model/pages.h \
	memcheck-lite/model/plane.c memcheck-lite/model/plane.h \
	memcheck-lite/model/shadow.c memcheck-lite/model/shadow.h \
	memcheck-lite/model/spans.c memcheck-lite/model/spans.h \
	memcheck-lite/model/stacks.c memcheck-lite/model/stacks.h \
	memcheck-lite/model/usage.h

memcheck_sources = $(plugin_hooks) plugin/hooks/single_pass.c \
	memcheck-lite/checks/addresses.c memcheck-lite/checks/addresses.h \
	memcheck-lite/checks/faults.c memcheck-lite/checks/faults.h \
	memcheck-lite/checks/groups.c memcheck-lite/checks/groups.h \
	memcheck-lite/checks/instrument.c memcheck-lite/checks/instrument.h \
	memcheck-lite/checks/policy.c memcheck-lite/checks/policy.h \
	memcheck-lite/checks/tuned.h \
	memcheck-lite/checks/verdicts.c memcheck-lite/checks/verdicts.h \
	memcheck-lite/ending.c memcheck-lite/ending.h \
	memcheck-lite/errors/describe.c memcheck-lite/errors/describe.h \
	memcheck-lite/errors/errors.c memcheck-lite/errors/errors.h \
	memcheck-lite/errors/problem.c memcheck-lite/errors/problem.h \
	memcheck-lite/errors/stock_names.h \
	memcheck-lite/errors/suppressions.c memcheck-lite/errors/suppressions.h \
	memcheck-lite/errors/waiting.c memcheck-lite/errors/waiting.h \
	memcheck-lite/hooks/byte_order_mark.c \
	memcheck-lite/hooks/forked_logs.c \
	memcheck-lite/hooks/lazy_lines.h \
	memcheck-lite/hooks/redirections.c \
	memcheck-lite/hooks/signals.c \
	memcheck-lite/hooks/stacks.c \
	memcheck-lite/hooks/stock_names.c \
	memcheck-lite/intercepts/allocator.c memcheck-lite/intercepts/allocator.h \
	memcheck-lite/intercepts/allocator_calls.c \
	memcheck-lite/intercepts/copies.c \
	memcheck-lite/intercepts/entry.c memcheck-lite/intercepts/entry.h \
	memcheck-lite/intercepts/ranges.h \
	memcheck-lite/intercepts/searches.c \
	memcheck-lite/leaks/inspect.c memcheck-lite/leaks/inspect.h \
	memcheck-lite/leaks/losses.c memcheck-lite/leaks/losses.h \
	memcheck-lite/leaks/report.c memcheck-lite/leaks/report.h \
	memcheck-lite/leaks/roots.c memcheck-lite/leaks/roots.h \
	memcheck-lite/leaks/summary.c memcheck-lite/leaks/summary.h \
	memcheck-lite/logs.c memcheck-lite/logs.h \
	memcheck-lite/main.c \
	memcheck-lite/requests/monitor.c memcheck-lite/requests/monitor.h \
	memcheck-lite/requests/pools.c memcheck-lite/requests/pools.h \
	memcheck-lite/requests/requests.c memcheck-lite/requests/requests.h \
	memcheck-lite/result/frames.c memcheck-lite/result/frames.h \
	memcheck-lite/result/heap_figures.c memcheck-lite/result/heap_figures.h \
	memcheck-lite/result/result.c memcheck-lite/result/result.h \
	memcheck-lite/result/system_calls.c memcheck-lite/result/system_calls.h \
	memcheck-lite/state/custom_blocks.c memcheck-lite/state/custom_blocks.h \
	memcheck-lite/state/direct_shadow.c memcheck-lite/state/direct_shadow.h \
	memcheck-lite/state/fences.c memcheck-lite/state/fences.h \
	memcheck-lite/state/ignored.c memcheck-lite/state/ignored.h \
	memcheck-lite/state/ledger.c memcheck-lite/state/ledger.h \
	memcheck-lite/state/memory.c memcheck-lite/state/memory.h \
	memcheck-lite/state/objects.c memcheck-lite/state/objects.h \
	memcheck-lite/state/operators.c memcheck-lite/state/operators.h \
	memcheck-lite/state/origin.c memcheck-lite/state/origin.h \
	memcheck-lite/state/platform.h \
	memcheck-lite/state/registers.h \
	memcheck-lite/state/routine_list.h \
	memcheck-lite/state/routines.c memcheck-lite/state/routines.h \
	memcheck-lite/state/settings.c memcheck-lite/state/settings.h \
	memcheck-lite/state/stack.c memcheck-lite/state/stack.h \
	memcheck-lite/state/unwind.c memcheck-lite/state/unwind.h \
	memcheck-lite/state/values.c memcheck-lite/state/values.h \
	memcheck-lite/syscalls.c memcheck-lite/syscalls.h \
	memcheck-lite/uninit/accesses.c memcheck-lite/uninit/accesses.h \
	memcheck-lite/uninit/doubts.c memcheck-lite/uninit/doubts.h \
	memcheck-lite/uninit/events.c memcheck-lite/uninit/events.h \
	memcheck-lite/uninit/quick.h \
	memcheck-lite/uninit/register_bits.h \
	memcheck-lite/uninit/routines.c memcheck-lite/uninit/routines.h \
	memcheck-lite/uninit/rules/algebra.c memcheck-lite/uninit/rules/algebra.h \
	memcheck-lite/uninit/rules/classes.c \
	memcheck-lite/uninit/rules/lane_rules.c \
	memcheck-lite/uninit/rules/rules.h \
	memcheck-lite/uninit/rules/scalar_rules.c \
	memcheck-lite/uninit/translate/frames.c memcheck-lite/uninit/translate/frames.h \
	memcheck-lite/uninit/translate/memory.c memcheck-lite/uninit/translate/memory.h \
	memcheck-lite/uninit/translate/state.c memcheck-lite/uninit/translate/state.h \
	memcheck-lite/uninit/translate/statements.c \
	memcheck-lite/uninit/translate/taints.c memcheck-lite/uninit/translate/taints.h \
	memcheck-lite/uninit/translate/translation.h \
	memcheck-lite/uninit/uninit.c memcheck-lite/uninit/uninit.h

if CORE_BEFORE_3_22
memcheck_sources += memcheck-lite/hooks/lazy_lines.c
endif

if ARM64
memcheck_sources += \
	memcheck-lite/hooks/arm64/fault_handler.c \
	memcheck-lite/state/arm64/platform.h \
	memcheck-lite/state/arm64/registers.c memcheck-lite/state/arm64/registers.h
preload_versions = $(srcdir)/memcheck-lite/preload/arm64/versions.map
else
memcheck_sources += \
	memcheck-lite/hooks/amd64/fault_handler.c \
	memcheck-lite/state/amd64/platform.h \
	memcheck-lite/state/amd64/registers.c memcheck-lite/state/amd64/registers.h
preload_versions = $(srcdir)/memcheck-lite/preload/amd64/versions.map
endif

EXTRA_DIST += memcheck-lite/hooks/arm64/.clang-tidy memcheck-lite/state/arm64/.clang-tidy

if TUNED_CHECKS
memcheck_sources += plugin/hooks/amd64/snippets.c \
	memcheck-lite/checks/amd64/trampoline.h \
	memcheck-lite/checks/amd64/tuned.c \
	memcheck-lite/uninit/amd64/quick.c \
	memcheck-lite/uninit/amd64/quick_routines.c memcheck-lite/uninit/amd64/quick_routines.h
else
memcheck_sources += memcheck-lite/checks/untuned.c memcheck-lite/hooks/translation.c \
	memcheck-lite/uninit/no_quick.c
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
