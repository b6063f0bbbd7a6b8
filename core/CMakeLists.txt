# The files of this folder serve all the layers below it; docs/architecture.md has their order.
relocus_library(base PUBLIC Threads::Threads PRIVATE ICU::uc ${CMAKE_DL_LIBS})
target_compile_definitions(relocus_base PRIVATE RELOCUS_VERSION="${PROJECT_VERSION}")

relocus_add_subdirectories()
