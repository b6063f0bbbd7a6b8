relocus_tests(LINK relocus_io)
