# What `cmake --install` installs, in two components: runtime and development.
install(TARGETS relocus relocus-train relocus_qgis COMPONENT runtime
  RUNTIME DESTINATION bin LIBRARY DESTINATION lib)
install(TARGETS relocus_plugin COMPONENT runtime LIBRARY DESTINATION lib/qgis/plugins)
install(DIRECTORY "${RELOCUS_SHARE_DIR}" DESTINATION share COMPONENT runtime
  PATTERN __pycache__ EXCLUDE)
install(FILES ../LICENSE ../README.md ../CHANGELOG.md ../CONTRIBUTING.md ../CITATION.cff NOTICES
  DESTINATION share/doc/relocus COMPONENT runtime)
install(DIRECTORY ../docs DESTINATION share/doc/relocus COMPONENT runtime)

add_subdirectory(cmake)
if(LINUX)
  add_subdirectory(zip)
endif()
