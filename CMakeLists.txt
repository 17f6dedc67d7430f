cmake_minimum_required(VERSION 3.21)
project(ConnectX VERSION 1.2.0 DESCRIPTION "Connect Four on any board" LANGUAGES CXX)

include(GNUInstallDirs)
add_subdirectory(src/rules)

# Another project that fetches this one gets the rules header alone, and needs none of the dependencies.
option(CONNECTX_PROGRAMS "Build the programs, and not only the rules header" ${PROJECT_IS_TOP_LEVEL})
if(NOT CONNECTX_PROGRAMS)
    return()
endif()

if(CMAKE_SIZEOF_VOID_P LESS 8 AND NOT EMSCRIPTEN)
    message(FATAL_ERROR "The programs need a 64-bit system, since the engine uses 128-bit integers. "
        "The rules header alone builds anywhere, with -DCONNECTX_PROGRAMS=OFF.")
endif()

option(CONNECTX_WINDOW "Build the window, which needs SDL and Dear ImGui" ON)
option(CONNECTX_TESTS "Build the tests and benchmarks" ON)
option(CONNECTX_PYTHON "Build the Python package, which needs pybind11 and Python's headers" OFF)
option(CONNECTX_WERROR "Treat compiler warnings in src/ as errors" OFF)
set(CONNECTX_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(CONNECTX_SANITIZE)
    add_compile_options(-fsanitize=${CONNECTX_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>) # about the fences in Asio
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${CONNECTX_SANITIZE})
endif()

# Most of the time that a small file takes goes on the standard library, so files are compiled in batches. A name
# that is private to a file must therefore be unique in its library. -DCMAKE_UNITY_BUILD=OFF compiles them singly.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "How many files are compiled as one; 0 for a whole library")

# As WebAssembly there is only the portable core. scripts/common.sh has the recipe.
if(EMSCRIPTEN)
    include(third_party/emscripten.cmake)
    add_subdirectory(src)
    add_subdirectory(po)
    add_subdirectory(tests/portable)
    return()
endif()

# pip builds only the engine and its binding, which need none of the programs' libraries. See pyproject.toml.
if(SKBUILD)
    find_package(Threads REQUIRED)
    add_subdirectory(src)
    return()
endif()

set(programs connectx-cli)
if(CONNECTX_WINDOW)
    list(APPEND programs connectx)
endif()

include(third_party/dependencies.cmake)

add_subdirectory(src)
add_subdirectory(assets generated)
add_subdirectory(tools/fit EXCLUDE_FROM_ALL)

# The programs look for their assets beside themselves, so they run from any working directory.
set(builtAssets ${PROJECT_BINARY_DIR}/assets)
if(IS_SYMLINK ${builtAssets})
    file(REMOVE ${builtAssets}) # an older build's link, through which nothing may be written
endif()
file(MAKE_DIRECTORY ${builtAssets})
file(GLOB assets CONFIGURE_DEPENDS assets/* src/web src/bots/kaggle_loader.py)
foreach(asset ${assets})
    cmake_path(GET asset FILENAME name)
    file(CREATE_LINK ${asset} ${builtAssets}/${name} SYMBOLIC RESULT linkResult)
    if(NOT linkResult EQUAL 0)
        file(COPY ${asset} DESTINATION ${builtAssets})
    endif()
endforeach()

add_subdirectory(po)

if(CONNECTX_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
