# The program behind `relocus train`, and the only one that loads LibTorch. Each NAME_command.cpp
# here is one of its subcommands, and trains one kind of network.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(relocus-train ${sources})
add_dependencies(relocus-train resources)
relocus_optimize(relocus-train 1)
target_link_libraries(relocus-train PRIVATE relocus_train relocus_cli)
