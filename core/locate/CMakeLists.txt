relocus_library(locate PUBLIC relocus_archive relocus_fit PRIVATE Eigen3::Eigen)
relocus_fast_math(relocus_locate)
target_link_libraries(relocus_locate PRIVATE nlohmann_json::nlohmann_json)
