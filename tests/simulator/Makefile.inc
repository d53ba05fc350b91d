check_LIBRARIES += tests/simulator/libmodel.a
tests_simulator_libmodel_a_CFLAGS = $(unit_cflags)
tests_simulator_libmodel_a_SOURCES = $(simulator_sources) \
	tests/simulator/reference.c tests/simulator/reference.h

unit_tests += tests/simulator/geometry_test
tests_simulator_geometry_test_CFLAGS = $(unit_cflags)
tests_simulator_geometry_test_LDADD = tests/simulator/libmodel.a $(unit_libs)
tests_simulator_geometry_test_SOURCES = tests/simulator/geometry_test.c

unit_tests += tests/simulator/heap_map_test
tests_simulator_heap_map_test_CFLAGS = $(unit_cflags)
tests_simulator_heap_map_test_LDADD = tests/simulator/libmodel.a $(unit_libs)
tests_simulator_heap_map_test_SOURCES = tests/simulator/heap_map_test.c

unit_tests += tests/simulator/hierarchy_test
tests_simulator_hierarchy_test_CFLAGS = $(unit_cflags)
tests_simulator_hierarchy_test_LDADD = tests/simulator/libmodel.a $(unit_libs)
tests_simulator_hierarchy_test_SOURCES = tests/simulator/hierarchy_test.c

unit_tests += tests/simulator/predictor_test
tests_simulator_predictor_test_CFLAGS = $(unit_cflags)
tests_simulator_predictor_test_LDADD = tests/simulator/libmodel.a $(unit_libs)
tests_simulator_predictor_test_SOURCES = tests/simulator/predictor_test.c
