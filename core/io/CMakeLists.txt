relocus_library(io PUBLIC relocus_fit GDAL::GDAL
  PRIVATE GEOS::geos_c nlohmann_json::nlohmann_json pugixml::pugixml)
