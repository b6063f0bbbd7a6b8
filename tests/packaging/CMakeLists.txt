# `check conda` compiles everything anew, and is run by hand.
foreach(way IN ITEMS prefix zip)
  add_test(NAME packaging_${way}_test COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check" ${way})
  set_tests_properties(packaging_${way}_test PROPERTIES LABELS conda RESOURCE_LOCK build_tree)
endforeach()

# So that lint sees the sources that only other projects compile.
add_library(consumer_objects OBJECT EXCLUDE_FROM_ALL consumer/consumer.cpp
  "${PROJECT_SOURCE_DIR}/packaging/cmake/use_installation.cpp")
target_link_libraries(consumer_objects PRIVATE relocus_sim)
target_compile_definitions(consumer_objects PRIVATE RELOCUS_PREFIX="${PROJECT_BINARY_DIR}")
