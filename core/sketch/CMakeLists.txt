relocus_library(sketch PUBLIC relocus_georef)

# Points are complex numbers here, and never infinite: multiply them without testing for that.
target_compile_options(relocus_sketch PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fcx-limited-range>)
