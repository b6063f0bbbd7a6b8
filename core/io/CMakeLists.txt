relocus_library(io PUBLIC relocus_geo GDAL::GDAL nlohmann_json::nlohmann_json
  PRIVATE GEOS::geos_c ICU::uc pugixml::pugixml)
