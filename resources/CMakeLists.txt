# Copies the files that are read at run time to share/relocus.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
list(REMOVE_ITEM files CMakeLists.txt)
foreach(file IN LISTS files)
  add_custom_command(OUTPUT "${RELOCUS_SHARE_DIR}/${file}" DEPENDS "${file}" VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy "${CMAKE_CURRENT_SOURCE_DIR}/${file}" "${RELOCUS_SHARE_DIR}/${file}")
endforeach()
list(TRANSFORM files PREPEND "${RELOCUS_SHARE_DIR}/")
add_custom_target(resources ALL DEPENDS ${files})
