relocus_tests(LINK relocus_archive)
