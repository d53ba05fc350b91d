script_tests += \
	tests/cli/test_annotate.py \
	tests/cli/test_assembly_view.py \
	tests/cli/test_bad_profiles.py \
	tests/cli/test_beside_samples.py \
	tests/cli/test_call_paths.py \
	tests/cli/test_callgrind_format.py \
	tests/cli/test_estimates.py \
	tests/cli/test_first_screen.py \
	tests/cli/test_flame.py \
	tests/cli/test_flame_in_browser.py \
	tests/cli/test_inlined.py \
	tests/cli/test_launchers.py \
	tests/cli/test_names.py \
	tests/cli/test_other_tools.py \
	tests/cli/test_output_formats.py \
	tests/cli/test_ranking.py \
	tests/cli/test_real_profiles.py \
	tests/cli/test_source.py \
	tests/cli/test_stock_profiles.py \
	tests/cli/test_stored.py \
	tests/cli/test_views.py
EXTRA_DIST += tests/cli/annotating.py tests/cli/browser.py tests/cli/profiles tests/cli/programs \
	tests/cli/stored-0.1.0

# The reader takes files from anywhere, so its tests run it under the sanitizers.
check_PROGRAMS += tests/cli/sanitized-grindkit
tests_cli_sanitized_grindkit_CPPFLAGS = $(cli_cppflags)
tests_cli_sanitized_grindkit_CFLAGS = $(AM_CFLAGS) $(sanitizer_flags)
tests_cli_sanitized_grindkit_SOURCES = $(base_sources) $(cli_sources) $(grindkit_SOURCES)
nodist_tests_cli_sanitized_grindkit_SOURCES = $(nodist_cli_libcli_a_SOURCES)
tests_cli_sanitized_grindkit_LDADD = $(cli_libs)

# It looks for its helpers beside itself.
EXTRA_tests_cli_sanitized_grindkit_DEPENDENCIES = tests/cli/libexec
CLEANFILES += tests/cli/libexec
tests/cli/libexec: | libexec/.stamp
	$(AM_V_GEN)$(MKDIR_P) tests/cli && rm -f $@ && $(LN_S) ../../libexec $@
