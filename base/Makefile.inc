# Compiled three times: into the plugins, into the utility, and under sanitizers for the tests.
base_sources = \
	base/architecture.h base/amd64/architecture.h base/arm64/architecture.h \
	base/arena.c base/arena.h \
	base/array.c base/array.h \
	base/callgrind_syntax.c base/callgrind_syntax.h \
	base/compiler.h \
	base/demangle.c base/demangle.h \
	base/event_layout.c base/event_layout.h \
	base/explain_syntax.c base/explain_syntax.h \
	base/host.h \
	base/inline_syntax.c base/inline_syntax.h \
	base/inlined_calls.c base/inlined_calls.h \
	base/map.c base/map.h \
	base/milestones.h \
	base/name_forms.c base/name_forms.h \
	base/names.c base/names.h \
	base/problem_kinds.c base/problem_kinds.h \
	base/profile_syntax.c base/profile_syntax.h \
	base/sanitizers.c base/sanitizers.h \
	base/short_names.c base/short_names.h \
	base/source_kinds.c base/source_kinds.h \
	base/static_data.h \
	base/suffixes.c base/suffixes.h \
	base/text.c base/text.h \
	base/writer.c base/writer.h
