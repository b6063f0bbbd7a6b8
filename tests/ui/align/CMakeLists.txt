relocus_tests(QGIS LINK relocus_ui_align)
