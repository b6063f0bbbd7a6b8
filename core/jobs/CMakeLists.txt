relocus_library(jobs PUBLIC relocus_areas relocus_sketch)
