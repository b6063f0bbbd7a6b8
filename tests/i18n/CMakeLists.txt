relocus_tests(LINK relocus_base)
