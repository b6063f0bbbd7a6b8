relocus_tests(LINK relocus_graph)
