relocus_library(base PUBLIC Threads::Threads PRIVATE ICU::uc ${CMAKE_DL_LIBS})
target_compile_definitions(relocus_base PRIVATE RELOCUS_VERSION="${PROJECT_VERSION}")
