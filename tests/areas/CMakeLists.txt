relocus_tests(QGIS LINK relocus_ui_areas)
add_dependencies(areas_dock_test relocus-train)
