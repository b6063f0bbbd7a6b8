relocus_library(fit PUBLIC relocus_geo PRIVATE Eigen3::Eigen)
relocus_optimize(relocus_fit 2)
