# Another project that uses the rules header: installed, or from the git URL in CONNECTX_URL.
cmake_minimum_required(VERSION 3.21)
project(Consumer LANGUAGES CXX)

if(CONNECTX_URL)
    include(FetchContent)
    FetchContent_Declare(ConnectX GIT_REPOSITORY ${CONNECTX_URL} GIT_TAG ${CONNECTX_TAG})
    FetchContent_MakeAvailable(ConnectX)
else()
    find_package(ConnectX 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE ConnectX::rules)
