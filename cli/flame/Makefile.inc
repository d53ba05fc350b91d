cli_sources += \
	cli/flame/branches.c cli/flame/branches.h \
	cli/flame/estimate.c \
	cli/flame/folded.c cli/flame/folded.h \
	cli/flame/graph.c cli/flame/graph.h \
	cli/flame/palette.c cli/flame/palette.h \
	cli/flame/svg.c cli/flame/svg.h

# Each flame graph carries this script.
EXTRA_DIST += cli/flame/flame.js
CLEANFILES += flame_script.c
nodist_cli_libcli_a_SOURCES += flame_script.c
flame_script.c: cli/flame/flame.js
	$(AM_V_GEN)name=flame_script file=$(srcdir)/cli/flame/flame.js && $(embed)
