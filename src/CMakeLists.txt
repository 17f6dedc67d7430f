# One library for each folder. docs/architecture.md shows which may include which.

if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${CONNECTX_WERROR}>:-Werror>)
    # GCC 12 gives this one falsely, inside fmt and std::string, depending on what it inlines.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow>)
endif()

# Makes connectx_FOLDER from every source in FOLDER but main.cpp and kernel.cpp, linked to the other arguments.
function(add_layer folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(main|kernel)\\.cpp$")
    add_library(connectx_${folder} STATIC ${sources})
    target_include_directories(connectx_${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(connectx_${folder} PUBLIC ${ARGN})
    # Assertions stay on in every build type, so what is tested is what ships. None is in a search's inner loop.
    target_compile_options(connectx_${folder} PRIVATE -UNDEBUG)
endfunction()

add_layer(engine ConnectX::rules Threads::Threads)
include(engine/weights/embed.cmake)
if(NOT EMSCRIPTEN) # a browser downloads only the weights that it needs
    embed_weights(connectx_engine)
endif()

# The solver's and the judge's inner loops are compiled for several instruction sets and chosen at run time,
# so one binary runs on every processor. Each is a library of its own, linked last and widest last: the
# linker keeps the first copy of an inline function that it meets, which must be the portable one.
function(add_kernel name)
    add_library(connectx_kernel_${name} STATIC engine/kernel/kernel.cpp)
    # The judge has no use for what avx512 adds to skylake.
    if(NOT name STREQUAL "avx512")
        target_sources(connectx_kernel_${name} PRIVATE engine/judge/kernel.cpp)
    endif()
    set_target_properties(connectx_kernel_${name} PROPERTIES UNITY_BUILD OFF)
    target_include_directories(connectx_kernel_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(connectx_kernel_${name} PRIVATE KERNEL=${name})
    target_compile_options(connectx_kernel_${name} PRIVATE ${ARGN})
    target_link_libraries(connectx_kernel_${name} PRIVATE ConnectX::rules)
    target_link_libraries(connectx_engine PRIVATE connectx_kernel_${name})
endfunction()

add_kernel(portable)
# Clang flattens a function only one call deep, and the search's constants would not reach the calls below.
set_source_files_properties(engine/kernel/kernel.cpp PROPERTIES
    COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:Clang>:-mllvm;-inline-threshold=2000>")
option(CONNECTX_X86_KERNELS "On x86-64, also build the searches for AVX2 and AVX-512" ON)
if(CONNECTX_X86_KERNELS AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    set(avx2Flags -mavx2 -mbmi -mbmi2 -mpopcnt)
    add_kernel(avx2 ${avx2Flags})
    set(avx512Flags ${avx2Flags} -mavx512f -mavx512dq -mavx512vl -mavx512bw)
    add_kernel(skylake ${avx512Flags})
    add_kernel(avx512 ${avx512Flags} -mavx512vpopcntdq -mavx512vbmi2)
    target_compile_definitions(connectx_engine PRIVATE CONNECTX_X86_KERNELS)
endif()

# A build without optimisation compiles in half the time, but its searches would take minutes.
if(CMAKE_CXX_FLAGS MATCHES "-O0")
    foreach(library engine kernel_portable kernel_avx2 kernel_skylake kernel_avx512)
        if(TARGET connectx_${library})
            target_compile_options(connectx_${library} PRIVATE -O1)
        endif()
    endforeach()
endif()

if(CONNECTX_PYTHON)
    # Hidden symbols keep the code as fast in a shared library as in a program.
    foreach(library engine kernel_portable kernel_avx2 kernel_skylake kernel_avx512)
        if(TARGET connectx_${library})
            set_target_properties(connectx_${library} PROPERTIES POSITION_INDEPENDENT_CODE ON
                CXX_VISIBILITY_PRESET hidden)
        endif()
    endforeach()
    add_subdirectory(python)
endif()
if(SKBUILD)
    return()
endif()

# The rest of the portable core.
add_layer(base fmt::fmt utf8cpp::utf8cpp)
add_layer(notation ConnectX::rules connectx_base)
add_layer(import connectx_notation)
add_layer(coach connectx_engine)
add_layer(practice connectx_coach connectx_notation)
add_layer(match ConnectX::rules)
add_layer(records connectx_match connectx_notation connectx_practice)
add_layer(players connectx_records)
add_layer(text connectx_players connectx_import)
add_layer(presenters connectx_text)
add_layer(bridge connectx_presenters nlohmann_json::nlohmann_json)

target_link_libraries(connectx_import PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(connectx_records PUBLIC nlohmann_json::nlohmann_json)

if(EMSCRIPTEN)
    # Only the searches are worth their size at full optimisation.
    foreach(folder base notation import coach practice match records players text presenters bridge)
        target_compile_options(connectx_${folder} PRIVATE -Oz)
    endforeach()
    add_executable(connectx-browser bridge/main.cpp)
    set_target_properties(connectx-browser PROPERTIES OUTPUT_NAME connectx
        LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/bridge/imports.js)
    target_link_libraries(connectx-browser PRIVATE connectx_bridge)
    target_compile_options(connectx-browser PRIVATE -Oz)
    target_link_options(connectx-browser PRIVATE -Oz -sEXPORT_NAME=loadEngine -sENVIRONMENT=worker
        -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=_receive,_think --js-library ${CMAKE_CURRENT_SOURCE_DIR}/bridge/imports.js)
    return()
endif()

add_layer(store connectx_records)
add_layer(net connectx_store connectx_players)
add_layer(system connectx_text connectx_net)
add_layer(bots connectx_system)
add_layer(cli connectx_bots connectx_presenters)

# These take as long as a batch by themselves.
set_source_files_properties(net/server/server.cpp net/client/socket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_link_libraries(connectx_store PRIVATE SQLite::SQLite3)
target_link_libraries(connectx_net PRIVATE Boost::headers OpenSSL::SSL nlohmann_json::nlohmann_json PkgConfig::QRENCODE)
target_link_libraries(connectx_system PRIVATE CLI11::CLI11)
set_source_files_properties(system/flags.cpp PROPERTIES COMPILE_DEFINITIONS CONNECTX_VERSION="${PROJECT_VERSION}")

if(CONNECTX_WINDOW)
    add_layer(desktop connectx_bots connectx_presenters imgui PkgConfig::SDL)
    target_link_libraries(connectx_desktop PRIVATE Fontconfig::Fontconfig PkgConfig::UNICODE Boost::headers stb_resize)
    # Its libraries' macros stay out of the other files.
    set_source_files_properties(desktop/graphics/typeface.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    if(X11_FOUND)
        target_link_libraries(connectx_desktop PRIVATE X11::X11)
        set_source_files_properties(desktop/platform/desktop_scale.cpp PROPERTIES COMPILE_DEFINITIONS CONNECTX_X11)
    endif()
    add_executable(connectx desktop/main.cpp)
    target_link_libraries(connectx PRIVATE connectx_desktop)
endif()

add_executable(connectx-cli cli/main.cpp)
target_link_libraries(connectx-cli PRIVATE connectx_cli)

# Nothing in these is worth the time that full optimisation takes.
foreach(folder text presenters bridge system cli)
    target_compile_options(connectx_${folder} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
set_source_files_properties(net/client/socket.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

install(TARGETS ${programs})
file(RELATIVE_PATH installedAssets ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/connectx)
set_source_files_properties(system/paths.cpp PROPERTIES COMPILE_DEFINITIONS INSTALLED_ASSETS="${installedAssets}")
