# cmake -DROOT=CHECKOUT -P CheckLayout.cmake
# Fails if a source file includes a higher layer, opens another library's namespace, or lies in a
# folder that has grown too large, or if two headers define one type. Every build runs it.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/Layers.cmake")

set(max_files 26)
# The front ends come after the core. Only the program that trains may use its last layer.
set(order ${RELOCUS_LAYERS} ui plugin cli)

file(GLOB_RECURSE sources RELATIVE "${ROOT}" "${ROOT}/core/*" "${ROOT}/ui/*" "${ROOT}/plugin/*" "${ROOT}/cli/*")
list(FILTER sources INCLUDE REGEX "[.](cpp|h)$")
list(REMOVE_ITEM sources core/base/namespaces.h)
foreach(source IN LISTS sources)
  string(REGEX REPLACE "^core/" "" library "${source}")
  string(REGEX REPLACE "/.*" "" library "${library}")
  list(FIND order "${library}" rank)
  if(rank EQUAL -1)
    message(SEND_ERROR "${source} is in none of the layers of cmake/Layers.cmake.")
    continue()
  endif()

  file(STRINGS "${ROOT}/${source}" lines REGEX "^(#include|namespace relocus|(struct|class|enum class) [A-Za-z0-9]+( final)?( : .*| [{].*)$)")

  foreach(line IN LISTS lines)
    if(line MATCHES "^#include \"(core/)?([a-z]+)/")
      list(FIND order "${CMAKE_MATCH_2}" used)
      if(used GREATER rank OR (CMAKE_MATCH_2 STREQUAL "train" AND NOT source MATCHES "/train/")
         OR (source MATCHES "^ui/qgis/" AND line MATCHES "\"ui/" AND NOT line MATCHES "\"ui/qgis/"))
        message(SEND_ERROR "${source} uses a higher layer: ${line}")
      endif()
    elseif(line MATCHES "^#include <(Q|qgs)" AND source MATCHES "^core/")
      message(SEND_ERROR "${source} is in the core, which does without Qt: ${line}")
    elseif(line MATCHES "^namespace" AND NOT line MATCHES "^namespace relocus::${library}[ :]")
      message(SEND_ERROR "${source} is not in the namespace relocus::${library}: ${line}")
    elseif(source MATCHES "[.]h$" AND line MATCHES "^(struct|class|enum class) ([A-Za-z0-9]+)")
      # The linker would take the inline members of one for those of the other, and say nothing.
      set(owner "header_of_${library}_${CMAKE_MATCH_2}")
      if(DEFINED ${owner} AND NOT ${owner} STREQUAL source)
        message(SEND_ERROR "${${owner}} and ${source} both define ${CMAKE_MATCH_2}.")
      endif()
      set(${owner} "${source}")
    endif()
  endforeach()

  cmake_path(GET source PARENT_PATH folder)
  list(APPEND "files_in_${folder}" "${source}")
  list(LENGTH "files_in_${folder}" count)
  if(count GREATER max_files)
    message(SEND_ERROR "${folder} has over ${max_files} source files. Divide it by subject.")
  endif()
endforeach()
