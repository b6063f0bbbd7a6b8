relocus_tests(QGIS LINK relocus_ui_areas)
add_dependencies(ui_areas_dock_test relocus-train)
