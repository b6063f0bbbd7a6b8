relocus_library(sim PUBLIC relocus_jobs PRIVATE GEOS::geos_c)
