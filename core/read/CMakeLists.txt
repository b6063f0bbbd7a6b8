relocus_library(read PUBLIC relocus_image)
