add_library(connectx_rules INTERFACE)
add_library(ConnectX::rules ALIAS connectx_rules)
target_include_directories(connectx_rules INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(connectx_rules INTERFACE cxx_std_20)
