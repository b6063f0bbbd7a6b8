relocus_library(base PRIVATE ICU::uc TBB::tbb ${CMAKE_DL_LIBS})
target_compile_definitions(relocus_base PRIVATE RELOCUS_VERSION="${PROJECT_VERSION}")
