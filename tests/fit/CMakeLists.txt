relocus_tests(LINK relocus_fit)
