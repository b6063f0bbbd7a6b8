relocus_library(io PUBLIC relocus_fit GDAL::GDAL)
target_link_libraries(relocus_io PRIVATE GEOS::geos_c pugixml::pugixml)
target_link_libraries(relocus_io PRIVATE GEOS::geos_c nlohmann_json::nlohmann_json)
