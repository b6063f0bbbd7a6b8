# GDAL brings libtiff along, but does not pass a TIFF's orientation on.
relocus_library(image PUBLIC relocus_io PRIVATE GEOS::geos_c TIFF::TIFF)
