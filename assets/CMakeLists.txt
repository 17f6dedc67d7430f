# Installs the assets and the desktop files, and describes the Debian package.

set(CONNECTX_MAINTAINER "The ConnectX developers <maintainers@connectx.invalid>"
    CACHE STRING "The Debian package's maintainer; whoever publishes it sets a real address")
set(data ${CMAKE_INSTALL_DATADIR})

install(DIRECTORY books sprites DESTINATION ${data}/connectx)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/web DESTINATION ${data}/connectx REGEX "/src/web/(app|site)$" EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/src/bots/kaggle_loader.py DESTINATION ${data}/connectx)
install(FILES sprites/source/icon.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME connectx.svg)
install(FILES sprites/icon.png DESTINATION ${data}/icons/hicolor/128x128/apps RENAME connectx.png)
install(FILES desktop/org.connectx.ConnectX.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/third_party/README.md DESTINATION ${data}/doc/connectx RENAME third-party.md)

# The newest version of the browser's app, if scripts/site has written one by the time of installing.
install(CODE "set(site [[${PROJECT_BINARY_DIR}/assets/site]])\nset(destination [[${data}/connectx/site]])")
install(CODE [[
    if(EXISTS "${site}/index.html")
        cmake_path(ABSOLUTE_PATH destination BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/")
        file(STRINGS "${site}/connectx-versions.txt" version LIMIT_COUNT 1)
        set(parts ${version} connectx-versions.txt manifest.webmanifest service-worker.js index.html)
        list(TRANSFORM parts PREPEND "${site}/")
        file(INSTALL ${parts} DESTINATION "${destination}")
    else()
        message(NOTICE "Installing without the browser's app. To include it, first run: scripts/site ${site}")
    endif()
]])

# Debian wants these compressed, with no time stamp.
find_program(GZIP gzip)
function(install_compressed name destination)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name})
    configure_file(desktop/${name} ${file} @ONLY)
    if(GZIP)
        execute_process(COMMAND ${GZIP} -9nf ${file} COMMAND_ERROR_IS_FATAL ANY)
        string(APPEND file .gz)
    endif()
    install(FILES ${file} DESTINATION ${destination})
endfunction()

install_compressed(connectx.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(connectx-cli.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(changelog ${data}/doc/connectx)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME connectx)
set(CPACK_PACKAGE_CONTACT ${CONNECTX_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "four in a row on any board, with a solver and a coach")
set(CPACK_PACKAGE_DESCRIPTION "Drop discs into a grid of 4 to 10 rows and columns and make a line, against
the computer, or a friend who is beside you or joins from any browser.
A coach shows why a game was lost, and there are lessons and puzzles.
Includes a terminal version with an exact solver, a server, and the rules
as a C++ header.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # "games" would require /usr/games, which is not on every PATH
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "speech-dispatcher, speech-dispatcher-espeak-ng, python3")
include(CPack)
