# relocus_library(NAME [PUBLIC lib...] [PRIVATE lib...])
# The static library relocus_NAME, from the sources of the current folder and those below it.
function(relocus_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
  add_library(relocus_${name} STATIC ${sources})
  target_include_directories(relocus_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
  target_link_libraries(relocus_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

add_custom_target(layout ALL VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DROOT=${PROJECT_SOURCE_DIR}" -P "${CMAKE_CURRENT_LIST_DIR}/CheckLayout.cmake")

# relocus_optimize(TARGET LEVEL): spares the compiler's time on code that is never hot.
function(relocus_optimize target level)
  target_compile_options(${target} PRIVATE
    "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O${level}>")
endfunction()

# relocus_fast_math(TARGET): for code that uses complex numbers as points, and so needs no care
# for infinities, and whose sums of products may be fused.
function(relocus_fast_math target)
  target_compile_options(${target} PRIVATE
    "$<$<CXX_COMPILER_ID:GNU>:-fcx-limited-range;-ffp-contract=fast;-fno-trapping-math;-fopenmp-simd>")
endfunction()

function(relocus_reuse_headers target origin)
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM ${origin})
  endif()
endfunction()

# Everything that uses QGIS; scripts/lint compiles it against Qt 6.
add_custom_target(qt_objects)

# relocus_use_qgis(TARGET): links QGIS, runs moc, and shares one precompiled header.
function(relocus_use_qgis target)
  set_target_properties(${target} PROPERTIES AUTOMOC ON AUTORCC ON)
  target_link_libraries(${target} PUBLIC QGIS::Gui)
  relocus_optimize(${target} 1)
  if(NOT target STREQUAL "qgis_headers")
    relocus_reuse_headers(${target} qgis_headers)
  endif()
endfunction()

# relocus_qgis_library(NAME [PUBLIC lib...] [PRIVATE lib...]): a library of ui/ or plugin/.
function(relocus_qgis_library name)
  relocus_library(${name} ${ARGN})
  relocus_use_qgis(relocus_${name})
  add_dependencies(qt_objects relocus_${name})
endfunction()

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "// Carries a precompiled header.\n")

add_library(qgis_headers OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
relocus_use_qgis(qgis_headers)
target_precompile_headers(qgis_headers PRIVATE
  <filesystem> <format> <QtWidgets> <qgisinterface.h> <qgsapplication.h> <qgsdockwidget.h>
  <qgsmapcanvas.h> <qgsmapcanvasitem.h> <qgsmaptool.h> <qgsmessagebar.h>
  <qgsprocessingalgorithm.h> <qgsproject.h> <qgsrasterlayer.h> <qgstaskmanager.h>
  <qgsvectorlayer.h>)

# Qt 6 defines folders for QFINDTESTDATA, which differ by test and would spoil the shared header.
if(RELOCUS_QT_MAJOR EQUAL 6)
  set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
endif()

add_library(test_headers OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
target_link_libraries(test_headers PRIVATE Qt::Test)
relocus_optimize(test_headers 0)
target_precompile_headers(test_headers PRIVATE
  <algorithm> <filesystem> <format> <fstream> <functional> <random> <QTemporaryDir> <QTest>)

# relocus_tests([QGIS] [LINK lib...])
# One QtTest suite FOLDER_NAME_test for each NAME_test.cpp of the current folder.
function(relocus_tests)
  cmake_parse_arguments(PARSE_ARGV 0 arg "QGIS" "" "LINK")
  file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}/tests" "${CMAKE_CURRENT_SOURCE_DIR}")
  string(REPLACE / _ folder "${folder}")
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM stem)
    set(target ${folder}_${stem})
    add_executable(${target} "${source}")
    set_target_properties(${target} PROPERTIES AUTOMOC ON UNITY_BUILD OFF
      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    # The precompiled headers are built as a library's code is.
    target_compile_options(${target} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_link_libraries(${target} PRIVATE relocus_test_support Qt::Test ${arg_LINK})
    if(arg_QGIS)
      relocus_use_qgis(${target})
    else()
      relocus_optimize(${target} 0)
      relocus_reuse_headers(${target} test_headers)
    endif()
    add_dependencies(${target} resources)
    add_test(NAME ${target} COMMAND ${target})
    set_tests_properties(${target} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
  endforeach()
endfunction()

# Adds each folder below the current one that has a CMakeLists.txt.
function(relocus_add_subdirectories)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
  endforeach()
endfunction()
