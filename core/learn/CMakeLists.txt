find_package(ZLIB REQUIRED)

# Everything that runs a trained network. Only the folder below links LibTorch.
relocus_library(learn PUBLIC relocus_io nlohmann_json::nlohmann_json
  PRIVATE Eigen3::Eigen Faiss::Faiss ZLIB::ZLIB)

add_subdirectory(train)
