relocus_tests(LINK relocus_geo)
