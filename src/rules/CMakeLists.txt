add_library(connectx_rules INTERFACE)
add_library(ConnectX::rules ALIAS connectx_rules)
set_target_properties(connectx_rules PROPERTIES EXPORT_NAME rules)
target_include_directories(connectx_rules INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(connectx_rules INTERFACE cxx_std_20)

if(PROJECT_IS_TOP_LEVEL)
    include(CMakePackageConfigHelpers)
    set(packageFolder ${CMAKE_INSTALL_DATADIR}/cmake/ConnectX)
    # A program written against one release works with every later one.
    write_basic_package_version_file(ConnectXConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
    install(DIRECTORY connectx TYPE INCLUDE)
    install(TARGETS connectx_rules EXPORT ConnectX)
    install(EXPORT ConnectX NAMESPACE ConnectX:: FILE ConnectXConfig.cmake DESTINATION ${packageFolder})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ConnectXConfigVersion.cmake DESTINATION ${packageFolder})
endif()
