cli_sources += \
	cli/gate/baseline.c cli/gate/baseline.h \
	cli/gate/causes.c cli/gate/causes.h \
	cli/gate/code_marks.c cli/gate/code_marks.h \
	cli/gate/collected.c cli/gate/collected.h \
	cli/gate/comparability.c cli/gate/comparability.h \
	cli/gate/comparison.c cli/gate/comparison.h \
	cli/gate/exits.c cli/gate/exits.h \
	cli/gate/figures.c cli/gate/figures.h \
	cli/gate/figure_limits.c cli/gate/figure_limits.h \
	cli/gate/finding_json.c cli/gate/finding_json.h \
	cli/gate/identity.c cli/gate/identity.h \
	cli/gate/kinship.c cli/gate/kinship.h \
	cli/gate/matching.c cli/gate/matching.h \
	cli/gate/observation.c cli/gate/observation.h \
	cli/gate/observation_json.c cli/gate/observation_json.h \
	cli/gate/regions.c cli/gate/regions.h \
	cli/gate/repeats.c cli/gate/repeats.h \
	cli/gate/report/json.c \
	cli/gate/report/junit.c \
	cli/gate/report/phrases.c cli/gate/report/phrases.h \
	cli/gate/report/report.h \
	cli/gate/report/sarif.c \
	cli/gate/report/readable.c \
	cli/gate/run/command_line.c cli/gate/run/command_line.h \
	cli/gate/run/harvest.c cli/gate/run/harvest.h \
	cli/gate/run/known_programs.c cli/gate/run/known_programs.h \
	cli/gate/run/memory_result.c \
	cli/gate/run/note.c cli/gate/run/note.h \
	cli/gate/run/observe.c cli/gate/run/observe.h \
	cli/gate/run/obstacles.c cli/gate/run/obstacles.h \
	cli/gate/run/plan.c cli/gate/run/plan.h \
	cli/gate/run/profile_result.c cli/gate/run/results.h \
	cli/gate/run/roles.c cli/gate/run/roles.h \
	cli/gate/run/runtime_leaks.c cli/gate/run/runtime_leaks.h \
	cli/gate/run/valgrind_call.c cli/gate/run/valgrind_call.h \
	cli/gate/settings.c cli/gate/settings.h \
	cli/gate/settings_json.c cli/gate/settings_json.h \
	cli/gate/sources.c cli/gate/sources.h

pkglibexec_PROGRAMS += cli/gate/gate-launcher
cli_gate_gate_launcher_CPPFLAGS = $(cli_cppflags)
cli_gate_gate_launcher_SOURCES = \
	cli/gate/run/bystander.c cli/gate/run/bystander.h \
	cli/gate/run/conflicts.c cli/gate/run/conflicts.h \
	cli/gate/run/exec_stub.h \
	cli/gate/run/exec_watch.c cli/gate/run/exec_watch.h \
	cli/gate/run/launcher.c \
	cli/gate/run/new_image.c cli/gate/run/new_image.h \
	cli/gate/run/out_of_reach.c cli/gate/run/out_of_reach.h \
	cli/gate/run/tracer.c cli/gate/run/tracer.h
if ARM64
cli_gate_gate_launcher_SOURCES += cli/gate/run/arm64/exec_stub.c
else
cli_gate_gate_launcher_SOURCES += cli/gate/run/amd64/exec_stub.c
endif
cli_gate_gate_launcher_LDADD = cli/libcli.a

# Beside Valgrind's default.supp. Automake takes no data for pkglibexecdir under that name.
suppressiondir = $(pkglibexecdir)
dist_suppression_DATA = cli/gate/run/runtimes.supp
