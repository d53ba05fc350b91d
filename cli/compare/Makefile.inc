compare_sources = \
	cli/commands/diff.c \
	cli/commands/merge.c
