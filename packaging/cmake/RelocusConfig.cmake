# Defines Relocus::FOLDER for each folder of the core, such as Relocus::locate and Relocus::sketch.
# The component `train` adds Relocus::train, which needs LibTorch.
include(CMakeFindDependencyMacro)
find_dependency(dnnl CONFIG)
find_dependency(Eigen3)
find_dependency(GDAL CONFIG)
find_dependency(GEOS)
find_dependency(ICU COMPONENTS uc)
find_dependency(nanoflann)
find_dependency(nlohmann_json)
find_dependency(OpenCV COMPONENTS core imgproc)
find_dependency(OpenMP)
find_dependency(pugixml)
find_dependency(TBB)
find_dependency(TIFF)
find_dependency(ZLIB)
list(PREPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
find_dependency(Faiss MODULE)
list(POP_FRONT CMAKE_MODULE_PATH)

include("${CMAKE_CURRENT_LIST_DIR}/RelocusCore.cmake")
get_filename_component(Relocus_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set_property(TARGET Relocus::base APPEND PROPERTY
  INTERFACE_COMPILE_DEFINITIONS "RELOCUS_PREFIX=u8\"${Relocus_PREFIX}\"")

if("train" IN_LIST Relocus_FIND_COMPONENTS)
  find_dependency(Torch)
  include("${CMAKE_CURRENT_LIST_DIR}/RelocusTrain.cmake")
endif()
