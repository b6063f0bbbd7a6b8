relocus_library(read PUBLIC relocus_image relocus_nn PRIVATE GEOS::geos_c)
relocus_fast_math(relocus_read)
