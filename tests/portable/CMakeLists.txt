# One scenario, for this machine and as WebAssembly. scripts/test-portable compares what they print.

add_executable(connectx-scenario scenario.cpp ../support/driver.cpp)
target_include_directories(connectx-scenario PRIVATE ..)
target_link_libraries(connectx-scenario PRIVATE connectx_presenters)
target_compile_definitions(connectx-scenario PRIVATE BOOK="${PROJECT_SOURCE_DIR}/assets/books/6x7.book")
target_compile_options(connectx-scenario PRIVATE -O0)
if(EMSCRIPTEN)
    set_target_properties(connectx-scenario PROPERTIES SUFFIX .cjs OUTPUT_NAME scenario)
    target_link_options(connectx-scenario PRIVATE -O1 -sNODERAWFS=1 -sEXPORTED_FUNCTIONS=_playScenario)
    embed_weights(connectx-scenario)
endif()
