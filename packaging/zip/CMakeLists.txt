# The target plugin_zip writes the file for the Plugin Manager's "Install from ZIP" to packages/.

# What the loader compares with the running QGIS.
file(GENERATE OUTPUT host.json CONTENT "{
  \"system\": \"${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR}\",
  \"qgis\": \"${QGIS_VERSION}\",
  \"qt\": \"${Qt${RELOCUS_QT_MAJOR}_VERSION}\",
  \"shared\": [\"$<TARGET_SONAME_FILE_NAME:GDAL::GDAL>\", \"$<TARGET_SONAME_FILE_NAME:GEOS::geos_c>\"]
}
")

get_target_property(pugixml pugixml::pugixml INTERFACE_LINK_LIBRARIES)
set(name "relocus-${PROJECT_VERSION}-qgis-${QGIS_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}.zip")
add_custom_target(plugin_zip VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DBUILD=${PROJECT_BINARY_DIR}" "-DZIP=${PROJECT_BINARY_DIR}/packages/${name}"
          "-DFAISS=${Faiss_LIBRARY}" "-DPUGIXML=$<TARGET_SONAME_FILE:${pugixml}>"
          "-DTBB=$<TARGET_SONAME_FILE:TBB::tbb>" "-DDNNL=$<TARGET_SONAME_FILE:DNNL::dnnl>"
          "-DCV_CORE=$<TARGET_SONAME_FILE:opencv_core>" "-DCV_IMGPROC=$<TARGET_SONAME_FILE:opencv_imgproc>"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/write_zip.cmake")
add_dependencies(plugin_zip relocus relocus-train relocus_plugin)
