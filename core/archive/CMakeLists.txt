relocus_library(archive PUBLIC relocus_landmarks PRIVATE Faiss::Faiss OpenMP::OpenMP_CXX ZLIB::ZLIB)
relocus_fast_math(relocus_archive)
target_include_directories(relocus_archive SYSTEM PRIVATE "${Boost_INCLUDE_DIR}")
