relocus_tests()
add_dependencies(locate_locate_test relocus relocus-train)
