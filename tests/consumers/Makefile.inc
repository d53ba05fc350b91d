script_tests += tests/consumers/test_build_systems.py
EXTRA_DIST += tests/consumers/project
