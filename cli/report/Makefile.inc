report_sources = \
	cli/commands/report.c
