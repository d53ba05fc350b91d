# The cache and branch models, for every plugin that simulates and for their tests.
simulator_sources = \
	simulator/geometry.c simulator/geometry.h \
	simulator/hierarchy.c simulator/hierarchy.h \
	simulator/predictor.c simulator/predictor.h
