relocus_library(io PUBLIC relocus_geo GDAL::GDAL)
target_link_libraries(relocus_io PRIVATE GEOS::geos_c pugixml::pugixml)
