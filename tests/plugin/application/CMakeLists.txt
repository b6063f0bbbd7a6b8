# A second native plugin, which tests Relocus from inside the real QGIS. It needs no Python.
add_library(application_driver MODULE application_test.cpp)
relocus_use_qgis(application_driver)
target_link_libraries(application_driver PRIVATE Qt::Test)
set_target_properties(application_driver PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/plugins")
add_dependencies(application_driver relocus_plugin)

add_test(NAME application_test COMMAND "${PROJECT_SOURCE_DIR}/tests/plugin/session")
set(folders "\"$<TARGET_FILE_DIR:relocus_plugin>\",\"$<TARGET_FILE_DIR:application_driver>\"")
set_tests_properties(application_test PROPERTIES ENVIRONMENT
  "RELOCUS_PLUGIN_PATHS=${folders};RELOCUS_DRIVE_FOLDER=${CMAKE_CURRENT_BINARY_DIR}/screenshots")
