# Compiles each CODE.po for the programs, and its share for the page, and translates the desktop file.

find_program(MSGFMT msgfmt REQUIRED)
find_program(MSGGREP msggrep REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS *.po)
set(folder ${PROJECT_BINARY_DIR}/assets/languages)
file(MAKE_DIRECTORY ${folder}/page)
set(compile ${MSGFMT} --endianness=little --no-hash --output-file)

set(compiled "")
set(codes "")
foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM code)
    add_custom_command(OUTPUT ${folder}/${code}.mo ${folder}/page/${code}.mo DEPENDS ${catalogue} VERBATIM
        COMMAND ${compile} ${folder}/${code}.mo ${catalogue}
        COMMAND ${MSGGREP} --location=src/web/text.js --location=src/web/faults.js --location=src/web/app/text.js --force-po
            --output-file ${code}-page.po ${catalogue}
        COMMAND ${compile} ${folder}/page/${code}.mo ${code}-page.po)
    configure_file(${catalogue} ${code}.po COPYONLY)
    list(APPEND compiled ${folder}/${code}.mo)
    string(APPEND codes "${code}\n")
endforeach()
file(CONFIGURE OUTPUT ${folder}/page/codes.txt CONTENT "${codes}")

set(desktopFile org.connectx.ConnectX.desktop)
set(template ${PROJECT_SOURCE_DIR}/assets/desktop/${desktopFile})
file(CONFIGURE OUTPUT LINGUAS CONTENT "${codes}")
add_custom_command(OUTPUT ${desktopFile} DEPENDS ${template} ${catalogues} VERBATIM
    COMMAND ${MSGFMT} --desktop --template ${template} -d . --output-file ${desktopFile})

add_custom_target(languages DEPENDS ${compiled} ${desktopFile})
foreach(program ${programs})
    add_dependencies(${program} languages)
endforeach()

install(DIRECTORY ${folder} DESTINATION ${CMAKE_INSTALL_DATADIR}/connectx)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${desktopFile} DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
