relocus_library(io PUBLIC relocus_fit GDAL::GDAL
  PRIVATE GEOS::geos_c nlohmann_json::nlohmann_json pugixml::pugixml)

find_path(PROJ_DATA_DIR proj.db PATH_SUFFIXES share/proj ../share/proj REQUIRED)
set_source_files_properties(gdal.cpp PROPERTIES
  COMPILE_DEFINITIONS RELOCUS_PROJ_DATA="${PROJ_DATA_DIR}")
