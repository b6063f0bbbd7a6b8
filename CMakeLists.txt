cmake_minimum_required(VERSION 3.25)

file(STRINGS metadata.txt version_line REGEX "^version=")
string(REPLACE "version=" "" version "${version_line}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS metadata.txt)
project(Relocus VERSION ${version} LANGUAGES CXX)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Settings)
include(Dependencies)
include(Targets)

add_subdirectory(resources)
add_subdirectory(i18n)
add_subdirectory(core)
add_subdirectory(cli)
add_subdirectory(ui)
add_subdirectory(plugin)
add_subdirectory(bench)

enable_testing()
add_subdirectory(tests)
