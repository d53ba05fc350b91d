script_tests +=
