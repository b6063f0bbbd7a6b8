relocus_tests()
add_dependencies(io_layers_test relocus)
