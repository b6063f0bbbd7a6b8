# Plants each fault that cmake/CheckLayout.cmake is to find in a tree of its own.
cmake_minimum_required(VERSION 3.25)

# expect(MESSAGE FILE TEXT [FILE TEXT]...): an empty message means that the tree must pass.
function(expect expected)
  file(REMOVE_RECURSE "${SCRATCH}")
  while(ARGN)
    list(POP_FRONT ARGN name text)
    file(WRITE "${SCRATCH}/${name}" "${text}\n")
  endwhile()
  execute_process(ERROR_VARIABLE said COMMAND ${CMAKE_COMMAND} "-DROOT=${SCRATCH}"
    -P "${CMAKE_CURRENT_LIST_DIR}/../../cmake/CheckLayout.cmake")
  string(REGEX REPLACE "[ \n]+" " " said "${said}")
  if((expected AND NOT said MATCHES "${expected}") OR (NOT expected AND said))
    message(SEND_ERROR "Expected \"${expected}\", but the check said \"${said}\".")
  endif()
endfunction()

expect("" core/locate/a.h "#include \"core/geo/b.h\"\nnamespace relocus::locate {\nclass Site {"
          core/areas/a.h "namespace relocus::areas {\nstruct Site {")
expect("higher layer" core/geo/a.h "#include \"core/locate/b.h\"")
expect("higher layer" ui/align/a.h "#include \"core/train/b.h\"")
expect("higher layer" ui/qgis/a.h "#include \"ui/align/b.h\"")
expect("without Qt" core/io/a.h "#include <QString>")
expect("none of the layers" core/learn/a.h "#pragma once")
expect("not in the namespace" core/locate/a.h "namespace relocus {")
expect("not in the namespace" ui/trace/a.h "namespace relocus::locate {")
expect("both define Marks" ui/trace/a.h "namespace relocus::ui {\nclass Marks : public QObject {"
                           ui/align/b.h "namespace relocus::ui {\nstruct Marks {")
foreach(i RANGE 26)
  list(APPEND crowd core/geo/a${i}.h "#pragma once")
endforeach()
expect("Divide it" ${crowd})
