relocus_library(nn PUBLIC relocus_io PRIVATE DNNL::dnnl Eigen3::Eigen ZLIB::ZLIB)
target_compile_options(relocus_nn PRIVATE $<$<CXX_COMPILER_ID:GNU>:-ffp-contract=fast>)
