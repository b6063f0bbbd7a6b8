relocus_tests()
add_dependencies(jobs_scans_test relocus)
add_dependencies(jobs_align_job_test relocus)
