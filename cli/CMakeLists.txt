# What relocus and relocus-train share. CLI11's functions are compiled once, in cli11.cpp.
add_library(relocus_cli OBJECT cli11.cpp command.cpp main.cpp zone_options.cpp)
relocus_optimize(relocus_cli 1)
target_compile_definitions(relocus_cli PUBLIC CLI11_COMPILE)
target_link_libraries(relocus_cli PUBLIC CLI11::CLI11 relocus_jobs)
add_subdirectory(train)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/(cli11|command|main|zone_options)\\.cpp$")
add_executable(relocus ${sources})
add_dependencies(relocus resources)
relocus_optimize(relocus 1)
target_precompile_headers(relocus PRIVATE
  <CLI/CLI.hpp> <filesystem> <format> <iostream> <nlohmann/json.hpp>)

target_link_libraries(relocus PRIVATE relocus_cli relocus_sim)
