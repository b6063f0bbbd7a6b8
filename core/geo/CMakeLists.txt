relocus_library(geo PUBLIC relocus_base PRIVATE GEOS::geos_c)
