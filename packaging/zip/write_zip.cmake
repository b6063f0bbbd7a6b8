# Writes ZIP from the build tree BUILD, with the libraries that QGIS lacks: FAISS, PUGIXML, TBB, DNNL,
# CV_CORE and CV_IMGPROC.
# Run in packaging/zip of that tree, where host.json is.
if(DEFINED ENV{RELOCUS_ZIP_FAISS})  # Another build of the same Faiss.
  set(FAISS "$ENV{RELOCUS_ZIP_FAISS}")
endif()
set(source "${CMAKE_CURRENT_LIST_DIR}/../..")
set(native "${CMAKE_CURRENT_BINARY_DIR}/native")
set(plugin "${CMAKE_CURRENT_BINARY_DIR}/relocus")
file(REMOVE_RECURSE "${native}" "${plugin}")

execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_QUIET
  COMMAND ${CMAKE_COMMAND} --install "${BUILD}" --component runtime --strip --prefix "${native}")
file(REMOVE_RECURSE "${native}/share/relocus/python")

# No folder of the builder's may be searched: all else comes from the QGIS that loads the plugin.
file(GLOB_RECURSE binaries "${native}/bin/*" "${native}/lib/*")
foreach(binary IN LISTS binaries)
  file(RPATH_SET FILE "${binary}" NEW_RPATH "$ORIGIN/../lib")
endforeach()
foreach(library IN ITEMS "${FAISS}" "${PUGIXML}" "${TBB}" "${DNNL}" "${CV_CORE}" "${CV_IMGPROC}")
  if(library MATCHES "\\.so[.0-9]*$")
    cmake_path(GET library FILENAME name)
    file(COPY_FILE "${library}" "${native}/lib/${name}")
  endif()
endforeach()

file(COPY "${CMAKE_CURRENT_LIST_DIR}/__init__.py" "${source}/packaging/NOTICES" host.json
  "${source}/LICENSE" "${source}/resources/icons/locate.svg" DESTINATION "${plugin}")
file(READ "${source}/metadata.txt" metadata)
file(WRITE "${plugin}/metadata.txt" "${metadata}icon=locate.svg\nhasProcessingProvider=yes\n")

# The loader unpacks this archive, and says why.
execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY "${native}"
  COMMAND ${CMAKE_COMMAND} -E tar cf ../native.tar bin lib share)
file(SHA256 native.tar digest)
string(SUBSTRING ${digest} 0 12 digest)
file(RENAME native.tar "${plugin}/native-${digest}.tar")

cmake_path(GET ZIP PARENT_PATH folder)
file(MAKE_DIRECTORY "${folder}")
execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND ${CMAKE_COMMAND} -E tar cf "${ZIP}" --format=zip relocus)
message(STATUS "Wrote ${ZIP}")
