cli_sources += \
	cli/output/quoting.c cli/output/quoting.h \
	cli/output/sheet.c cli/output/sheet.h \
	cli/output/style.c cli/output/style.h
