relocus_tests()
