relocus_tests(LINK relocus_locate nlohmann_json::nlohmann_json)
add_dependencies(locate_locate_test relocus relocus-train)
