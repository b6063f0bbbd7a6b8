relocus_library(test_support PUBLIC relocus_sim Qt::Test)
relocus_optimize(relocus_test_support 0)
set_source_files_properties(support.cpp PROPERTIES
  COMPILE_DEFINITIONS RELOCUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
