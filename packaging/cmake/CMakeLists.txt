# The core as the CMake package Relocus. Training is exported apart, since only it needs LibTorch.
function(relocus_export set)
  foreach(name IN LISTS ARGN)
    set_target_properties(relocus_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS relocus_${name} EXPORT ${set} COMPONENT development
      ARCHIVE DESTINATION lib INCLUDES DESTINATION include/relocus)
  endforeach()
  install(EXPORT ${set} NAMESPACE Relocus:: DESTINATION lib/cmake/Relocus COMPONENT development)
endfunction()

target_compile_features(relocus_base INTERFACE cxx_std_20)
target_sources(relocus_base INTERFACE $<INSTALL_INTERFACE:lib/cmake/Relocus/use_installation.cpp>)
set(layers ${RELOCUS_LAYERS})
list(REMOVE_ITEM layers train)
relocus_export(RelocusCore ${layers})
relocus_export(RelocusTrain train)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(RelocusConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES RelocusConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/RelocusConfigVersion.cmake"
  use_installation.cpp "${PROJECT_SOURCE_DIR}/cmake/FindFaiss.cmake"
  DESTINATION lib/cmake/Relocus COMPONENT development)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/core" DESTINATION include/relocus COMPONENT development
  FILES_MATCHING PATTERN *.h)
