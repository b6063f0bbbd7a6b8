relocus_library(locate PUBLIC relocus_archive relocus_fit relocus_read Eigen3::Eigen)
relocus_fast_math(relocus_locate)
