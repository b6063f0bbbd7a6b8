# Where the profiler is inside torch_cpu, this spares a warning that it is missing.
set(kineto_LIBRARY torch_cpu)
find_package(Torch REQUIRED)

# LibTorch comes first, so that its threaded BLAS is the one that is loaded.
relocus_library(train PUBLIC torch relocus_sim PRIVATE OpenMP::OpenMP_CXX)
relocus_optimize(relocus_train 1)
