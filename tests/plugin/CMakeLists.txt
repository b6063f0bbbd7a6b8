# Each script runs inside the real QGIS of the conda environment, under Xvfb.
file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM stem)
  add_test(NAME plugin_${stem} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/drive" "${script}")
  set_tests_properties(plugin_${stem} PROPERTIES LABELS conda)
endforeach()

add_subdirectory(application)
