relocus_library(graph PUBLIC relocus_io PRIVATE GEOS::geos_c)
