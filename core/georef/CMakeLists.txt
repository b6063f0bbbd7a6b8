relocus_library(georef PUBLIC relocus_fit relocus_image)
