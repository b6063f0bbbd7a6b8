add_library(relocus_harnesses STATIC binary_harnesses.cpp text_harnesses.cpp)
target_link_libraries(relocus_harnesses PUBLIC relocus_locate relocus_sketch relocus_test_support)
relocus_optimize(relocus_harnesses 0)
relocus_tests(LINK relocus_harnesses)

# Compiled everywhere, so that it is checked; linked only in the tree of scripts/sanitize.
add_library(relocus_fuzzer OBJECT fuzzer.cpp)
target_link_libraries(relocus_fuzzer PUBLIC relocus_harnesses)
relocus_optimize(relocus_fuzzer 0)
if(NOT RELOCUS_FUZZ)
  return()
endif()

execute_process(
  COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=lib/linux/libclang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}.a
  OUTPUT_VARIABLE libfuzzer OUTPUT_STRIP_TRAILING_WHITESPACE)
add_executable(relocus-fuzz)
target_link_libraries(relocus-fuzz PRIVATE relocus_fuzzer "${libfuzzer}")
add_dependencies(relocus-fuzz resources)

# fuzz_coverage(TARGET FILE...): libFuzzer follows only the parsers, so that the rest stays quick.
function(fuzz_coverage target)
  get_target_property(folder ${target} SOURCE_DIR)
  list(TRANSFORM ARGN PREPEND "${folder}/")
  set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target} APPEND
    PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endfunction()

fuzz_coverage(relocus_io vector/class_table.cpp svg/svg_entities.cpp svg/svg_geometry.cpp
  svg/svg_reader.cpp table/table.cpp table/table_layer.cpp)
fuzz_coverage(relocus_nn tensor_file.cpp)
fuzz_coverage(relocus_georef points_file.cpp)
fuzz_coverage(relocus_landmarks descriptor_model.cpp)
fuzz_coverage(relocus_archive archive.cpp constellation_index.cpp feature_record.cpp manifest.cpp
  section_file.cpp segment.cpp)
fuzz_coverage(relocus_areas graph/tu_dataset.cpp model/zone_model.cpp search/zone_store.cpp)
fuzz_coverage(relocus_sketch truth.cpp)
fuzz_coverage(relocus_jobs batch.cpp scan_place.cpp)
