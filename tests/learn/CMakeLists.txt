relocus_tests(LINK relocus_learn)
