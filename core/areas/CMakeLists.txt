relocus_library(areas PUBLIC relocus_locate
  PRIVATE Faiss::Faiss GEOS::geos_c nanoflann::nanoflann OpenMP::OpenMP_CXX)
set_source_files_properties(model/zone_model.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-ffp-contract=fast>)
set_source_files_properties(search/zone_verifier.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fcx-limited-range>)
