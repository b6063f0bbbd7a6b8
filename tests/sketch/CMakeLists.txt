relocus_tests(LINK relocus_sketch nlohmann_json::nlohmann_json)
add_dependencies(sketch_job_test relocus)
