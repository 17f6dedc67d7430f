# Programs for this machine and as WebAssembly, where Node calls `function`.
function(add_portable name function)
    add_executable(connectx-${name} ${ARGN})
    if(EMSCRIPTEN)
        set_target_properties(connectx-${name} PROPERTIES SUFFIX .cjs OUTPUT_NAME ${name})
        target_link_options(connectx-${name} PRIVATE -O1 -sNODERAWFS=1 -sEXPORTED_FUNCTIONS=_${function})
        embed_weights(connectx-${name})
    endif()
endfunction()

# scripts/test-portable compares what the two print.
add_portable(scenario playScenario scenario.cpp ../support/driver.cpp)
target_include_directories(connectx-scenario PRIVATE ..)
target_link_libraries(connectx-scenario PRIVATE connectx_presenters)
target_compile_definitions(connectx-scenario PRIVATE BOOK="${PROJECT_SOURCE_DIR}/assets/books/6x7.book")
target_compile_options(connectx-scenario PRIVATE -O0)

add_portable(pace timeSolver EXCLUDE_FROM_ALL pace.cpp)
target_link_libraries(connectx-pace PRIVATE connectx_engine)
