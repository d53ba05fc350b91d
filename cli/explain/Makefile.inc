explain_sources = cli/explain/explain.c cli/explain/explain.h
