explain_sources = \
	cli/explain/explain.c cli/explain/explain.h \
	cli/explain/explanation.c cli/explain/explanation.h \
	cli/explain/sentences.c cli/explain/sentences.h
