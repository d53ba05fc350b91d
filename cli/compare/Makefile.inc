cli_sources += \
	cli/compare/change_table.c cli/compare/change_table.h \
	cli/compare/change_text.h \
	cli/compare/changes.c cli/compare/changes.h \
	cli/compare/comparable.c cli/compare/comparable.h \
	cli/compare/explanation_sum.c cli/compare/explanation_sum.h \
	cli/compare/lineup.c cli/compare/lineup.h \
	cli/compare/pairing.c cli/compare/pairing.h \
	cli/compare/path_lineup.c cli/compare/path_lineup.h \
	cli/compare/sum.c cli/compare/sum.h \
	cli/compare/sum_header.c cli/compare/sum_header.h \
	cli/compare/sum_writer.c
