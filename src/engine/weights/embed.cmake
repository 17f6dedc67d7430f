# Compiles the weights in this folder into a library, as the function embeddedWeights().

function(embed_weights library)
    file(GLOB files CONFIGURE_DEPENDS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/*.bin)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(cases "")
    foreach(file ${files})
        cmake_path(GET file STEM family)
        file(READ ${file} digits HEX)
        string(REGEX REPLACE "(..)(..)" "\\\\x\\1\\\\x\\2" escapes "${digits}")
        string(APPEND cases "    if (family == \"${family}\") return \"${escapes}\"sv;\n")
    endforeach()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_weights.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT [[
#include <string_view>
namespace connectx {
std::string_view embeddedWeights(std::string_view family) {
    using namespace std::literals;
${cases}    return {};
}
}
]])
    target_sources(${library} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings
        SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
