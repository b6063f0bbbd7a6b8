relocus_tests()
add_dependencies(archive_archive_test relocus)
