live_sources = \
	cli/commands/top.c
