add_executable(areas_bench areas_bench.cpp)
add_dependencies(areas_bench resources)
relocus_optimize(areas_bench 1)
target_link_libraries(areas_bench PRIVATE relocus_train)
