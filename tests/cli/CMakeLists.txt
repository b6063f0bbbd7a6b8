relocus_tests()
add_dependencies(cli_kill_test relocus relocus-train)
add_dependencies(cli_limits_test relocus)
add_dependencies(cli_safety_test relocus)
