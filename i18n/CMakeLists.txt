# Compiles each translation into share/relocus/i18n.
file(GLOB catalogues CONFIGURE_DEPENDS relocus_*.ts)
set(folder "${RELOCUS_SHARE_DIR}/i18n")
set(compiled "")
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue STEM name)
  add_custom_command(OUTPUT "${folder}/${name}.qm" DEPENDS "${catalogue}" VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory "${folder}"
    COMMAND Qt${RELOCUS_QT_MAJOR}::lrelease -silent -nounfinished "${catalogue}"
            -qm "${folder}/${name}.qm")
  list(APPEND compiled "${folder}/${name}.qm")
endforeach()
add_custom_target(translations ALL DEPENDS ${compiled})
add_dependencies(resources translations)
