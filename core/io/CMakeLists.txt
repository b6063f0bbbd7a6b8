relocus_library(io PUBLIC relocus_geo GDAL::GDAL)
