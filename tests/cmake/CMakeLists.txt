add_test(NAME cmake_layout_test COMMAND ${CMAKE_COMMAND} "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/planted"
  -P "${CMAKE_CURRENT_SOURCE_DIR}/layout_test.cmake")
