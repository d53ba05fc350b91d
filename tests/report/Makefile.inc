script_tests += \
	tests/report/test_report.py \
	tests/report/test_report_in_browser.py
EXTRA_DIST += tests/report/programs tests/report/reporting.py
