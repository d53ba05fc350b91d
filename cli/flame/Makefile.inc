cli_sources += \
	cli/flame/branches.c cli/flame/branches.h \
	cli/flame/estimate.c \
	cli/flame/folded.c cli/flame/folded.h \
	cli/flame/graph.c cli/flame/graph.h \
	cli/flame/palette.c cli/flame/palette.h \
	cli/flame/path_tree.c cli/flame/path_tree.h \
	cli/flame/svg.c cli/flame/svg.h

# Each flame graph carries these scripts as one. A report has all but alone.js.
flame_scripts = $(srcdir)/cli/flame/figures.js $(srcdir)/cli/flame/paths.js \
	$(srcdir)/cli/flame/flame.js
EXTRA_DIST += $(flame_scripts) cli/flame/alone.js
CLEANFILES += flame_script.c
nodist_cli_libcli_a_SOURCES += flame_script.c
flame_script.c: $(flame_scripts) cli/flame/alone.js
	$(AM_V_GEN)name=flame_script file=- && \
	cat $(flame_scripts) $(srcdir)/cli/flame/alone.js | $(embed)
