relocus_library(geo PUBLIC relocus_base PRIVATE GEOS::geos_c nanoflann::nanoflann)
# Points are complex numbers here, and never infinite: multiply them without testing for that.
target_compile_options(relocus_geo PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fcx-limited-range>)
# GCC would note in every file that it has passed complex members differently since version 4.4.
target_compile_options(relocus_geo PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
