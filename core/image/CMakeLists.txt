# GDAL brings libtiff along, but does not pass a TIFF's orientation on.
relocus_library(image PUBLIC relocus_io opencv_core opencv_imgproc
  PRIVATE GEOS::geos_c TIFF::TIFF)
