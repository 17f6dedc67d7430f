# The Python package: in build/python for the tests, or installed into a wheel by pip.

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

# These two need nothing but the engine, unlike the rest of their folders.
Python_add_library(connectx-python MODULE WITH_SOABI module.cpp ../bots/exam.cpp ../import/move_order.cpp)
target_link_libraries(connectx-python PRIVATE connectx_engine pybind11::headers)
target_compile_definitions(connectx-python PRIVATE CONNECTX_VERSION="${PROJECT_VERSION}")
target_compile_options(connectx-python PRIVATE -UNDEBUG)
set(package ${PROJECT_BINARY_DIR}/python/connectx)
set_target_properties(connectx-python PROPERTIES OUTPUT_NAME _engine LIBRARY_OUTPUT_DIRECTORY ${package}
    CXX_VISIBILITY_PRESET hidden)

if(SKBUILD)
    install(TARGETS connectx-python LIBRARY DESTINATION connectx COMPONENT python)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets/books DESTINATION connectx COMPONENT python)
else()
    file(MAKE_DIRECTORY ${package})
    file(GLOB parts CONFIGURE_DEPENDS connectx/*.py* connectx/py.typed ${PROJECT_SOURCE_DIR}/assets/books)
    foreach(part ${parts})
        cmake_path(GET part FILENAME name)
        file(CREATE_LINK ${part} ${package}/${name} SYMBOLIC)
    endforeach()
    set(CONNECTX_PYTHON_PROGRAM ${Python_EXECUTABLE} CACHE INTERNAL "The Python that the package is built for")
endif()
