# One library for each folder. docs/architecture.md shows which may include which.

if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${CONNECTX_WERROR}>:-Werror>)
endif()

# Makes connectx_FOLDER from every source in FOLDER but main.cpp, linked to the other arguments.
function(add_layer folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(connectx_${folder} STATIC ${sources})
    target_include_directories(connectx_${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(connectx_${folder} PUBLIC ${ARGN})
endfunction()

add_layer(notation ConnectX::rules fmt::fmt utf8cpp::utf8cpp)
add_layer(engine ConnectX::rules)
add_layer(store connectx_notation)
add_layer(play connectx_store connectx_engine)
add_layer(cli connectx_play)
add_layer(desktop connectx_play imgui PkgConfig::SDL)

target_link_libraries(connectx_store PRIVATE SQLite::SQLite3)
target_link_libraries(connectx_play PRIVATE CLI11::CLI11)
set_source_files_properties(play/flags.cpp PROPERTIES COMPILE_DEFINITIONS CONNECTX_VERSION="${PROJECT_VERSION}")

add_executable(connectx desktop/main.cpp)
target_link_libraries(connectx PRIVATE connectx_desktop)

add_executable(connectx-cli cli/main.cpp)
target_link_libraries(connectx-cli PRIVATE connectx_cli)
