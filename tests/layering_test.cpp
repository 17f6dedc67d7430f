// Includes point one way, and each library is seen by one folder only.
#include "support/process.hpp"

#include <doctest/doctest.h>

#include <map>
#include <set>

using namespace connectx::test;

TEST_CASE("each folder includes only what lies below it") {
    const std::map<std::string, std::set<std::string>> allowed{
        {"rules", {}},
        {"notation", {"connectx", "fmt", "utf8"}},
        {"engine", {"connectx"}},
        {"store", {"connectx", "fmt", "notation", "sqlite3"}},
        {"coach", {"connectx", "fmt", "engine"}},
        {"play", {"connectx", "fmt", "notation", "engine", "store", "coach", "CLI"}},
        {"cli", {"connectx", "fmt", "notation", "engine", "store", "coach", "play"}},
        {"desktop", {"connectx", "fmt", "notation", "engine", "store", "coach", "play", "SDL", "imgui"}}};
    const Words guarded{"connectx", "notation/", "engine/", "store/", "coach/",  "play/", "cli/",
                        "desktop/", "fmt",       "utf8",    "CLI",    "sqlite3", "SDL",   "imgui"};
    const std::filesystem::path top = SOURCE_FOLDER "/src";
    int includes = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(top)) {
        const std::string folder = *file.path().lexically_relative(top).begin();
        for (const std::string& line : linesOf(file.is_regular_file() ? readFile(file.path()) : "")) {
            if (!line.starts_with("#include")) {
                continue;
            }
            ++includes;
            INFO(file.path().string(), ": ", line);
            CHECK_FALSE(contains(line, ".."));
            for (const std::string& prefix : guarded) {
                const std::string name = prefix.substr(0, prefix.find('/'));
                if (line.substr(sizeof "#include ").starts_with(prefix)) {
                    CHECK((name == folder || allowed.at(folder).contains(name)));
                }
            }
        }
    }
    CHECK(includes > 100);
}
