file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(relocus ${sources})
add_dependencies(relocus resources)
relocus_optimize(relocus 1)

# CLI11's functions are compiled once, in cli11.cpp.
target_compile_definitions(relocus PRIVATE CLI11_COMPILE)
target_precompile_headers(relocus PRIVATE
  <CLI/CLI.hpp> <filesystem> <format> <iostream> <nlohmann/json.hpp>)

target_link_libraries(relocus PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_link_libraries(relocus PRIVATE relocus_io)
