find_package(OpenMP REQUIRED)
find_package(ZLIB REQUIRED)

relocus_library(archive PUBLIC relocus_constellation relocus_learn
  PRIVATE Faiss::Faiss nlohmann_json::nlohmann_json OpenMP::OpenMP_CXX ZLIB::ZLIB)
relocus_fast_math(relocus_archive)
