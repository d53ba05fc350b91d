counters_sources = \
	cli/commands/stat.c
