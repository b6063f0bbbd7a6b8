foreach(layer IN LISTS RELOCUS_LAYERS)
  add_subdirectory(${layer})
endforeach()
