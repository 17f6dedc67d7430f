# One test program, with a ctest entry for each file.

file(GLOB supportSources CONFIGURE_DEPENDS support/*.cpp)
file(GLOB_RECURSE testSources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
if(NOT CONNECTX_WINDOW)
    list(FILTER supportSources EXCLUDE REGEX "/(headless|real_window)\\.cpp$")
    list(FILTER testSources EXCLUDE REGEX "^(desktop|window)/")
endif()

add_library(test_support STATIC ${supportSources})
# The plain search is what the engine's tests spend their time in.
set_source_files_properties(support/reference.cpp PROPERTIES COMPILE_OPTIONS -O2)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC $<TARGET_NAME_IF_EXISTS:connectx_desktop> connectx_cli connectx_bridge
    Threads::Threads)
target_link_libraries(test_support PRIVATE OpenSSL::Crypto)
target_compile_definitions(test_support PUBLIC
    BUILD_FOLDER="${PROJECT_BINARY_DIR}" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

add_subdirectory(portable)

set(CONNECTX_TEST_FILTER "." CACHE STRING "Build only the test files that match this regular expression")
list(FILTER testSources INCLUDE REGEX ${CONNECTX_TEST_FILTER})
add_executable(connectx-tests main.cpp ${testSources})
target_link_libraries(connectx-tests PRIVATE test_support connectx_fit doctest::doctest)
target_compile_definitions(connectx-tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
set_target_properties(connectx-tests PROPERTIES UNITY_BUILD_MODE GROUP)
add_dependencies(connectx-tests ${programs})
if(NOT MSVC)
    # Optimising the assertions takes longer than running them.
    target_compile_options(connectx-tests PRIVATE -O0)
endif()

foreach(source ${testSources})
    string(REGEX REPLACE "_test\\.cpp$" "" name ${source})
    # One batch for each folder. What was released is compiled as a user would, with nothing before it.
    cmake_path(GET source PARENT_PATH folder)
    if(folder AND NOT folder STREQUAL "released")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    endif()
    add_test(NAME ${name} COMMAND connectx-tests --source-file=*/tests/${source})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 FAIL_REGULAR_EXPRESSION "test cases: +0 "
        ENVIRONMENT "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/known-leaks.txt:print_suppressions=0")
endforeach()

if(CONNECTX_PYTHON)
    add_test(NAME python COMMAND ${CONNECTX_PYTHON_PROGRAM} -B -m pytest --quiet -p no:cacheprovider
        ${CMAKE_CURRENT_SOURCE_DIR}/python)
    set_tests_properties(python PROPERTIES TIMEOUT 900
        ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;CONNECTX_CLI=$<TARGET_FILE:connectx-cli>")
endif()

if(CONNECTX_WINDOW)
    file(GLOB benchSources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(connectx-bench EXCLUDE_FROM_ALL ${benchSources})
    target_link_libraries(connectx-bench PRIVATE test_support)
    add_dependencies(connectx-bench ${programs})
endif()

# Needs clang: see scripts/fuzz.
if(CONNECTX_SANITIZE MATCHES "fuzzer")
    add_executable(connectx-fuzz fuzz/reader_fuzz.cpp)
    target_link_libraries(connectx-fuzz PRIVATE connectx_text -fsanitize=fuzzer)
    add_executable(connectx-fuzz-messages fuzz/messages_fuzz.cpp)
    target_link_libraries(connectx-fuzz-messages PRIVATE connectx_text connectx_net -fsanitize=fuzzer)
endif()

# Never built; it gives the linter the flags of the files that are built in other ways.
add_library(lint_only OBJECT EXCLUDE_FROM_ALL fuzz/reader_fuzz.cpp fuzz/messages_fuzz.cpp consumer/main.cpp
    ../src/bridge/main.cpp)
set_target_properties(lint_only PROPERTIES UNITY_BUILD OFF)
target_link_libraries(lint_only PRIVATE connectx_bridge)
