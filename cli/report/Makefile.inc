cli_sources += \
	cli/report/data.c cli/report/data.h \
	cli/report/heap_sections.c \
	cli/report/html.c cli/report/html.h \
	cli/report/input_kind.c cli/report/input_kind.h \
	cli/report/links.c cli/report/links.h \
	cli/report/memory_part.c \
	cli/report/misses.c \
	cli/report/number_table.c cli/report/number_table.h \
	cli/report/page.c cli/report/page.h \
	cli/report/parts.h \
	cli/report/profile_part.c \
	cli/report/shown.c cli/report/shown.h \
	cli/report/sources.c cli/report/sources.h \
	cli/report/threads.c \
	cli/report/timeline.c

# Each report carries this style sheet, and these scripts as one, after those of flame graphs.
report_scripts = \
	$(srcdir)/cli/report/elements.js \
	$(srcdir)/cli/report/address.js \
	$(srcdir)/cli/report/model.js \
	$(srcdir)/cli/report/cells.js \
	$(srcdir)/cli/report/listing.js \
	$(srcdir)/cli/report/function_table.js \
	$(srcdir)/cli/report/function_pane.js \
	$(srcdir)/cli/report/source.js \
	$(srcdir)/cli/report/tree.js \
	$(srcdir)/cli/report/graphs.js \
	$(srcdir)/cli/report/records.js \
	$(srcdir)/cli/report/page.js
EXTRA_DIST += cli/report/report.css $(report_scripts)
CLEANFILES += report_script.c report_style.c
nodist_cli_libcli_a_SOURCES += report_script.c report_style.c
report_script.c: $(flame_scripts) $(report_scripts)
	$(AM_V_GEN)name=report_script file=- && cat $(flame_scripts) $(report_scripts) | $(embed)
report_style.c: cli/report/report.css
	$(AM_V_GEN)name=report_style file=$(srcdir)/cli/report/report.css && $(embed)
