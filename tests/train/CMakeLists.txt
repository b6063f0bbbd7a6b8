relocus_tests(LINK relocus_train)
add_dependencies(train_zones_test relocus relocus-train)
