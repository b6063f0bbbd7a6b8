relocus_tests(QGIS LINK relocus_ui_locate)
add_dependencies(scan_jobs_test relocus)
