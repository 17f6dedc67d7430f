// Includes point one way, each library is seen by few folders, and sentences are in text/ alone.
#include "support/process.hpp"

#include <doctest/doctest.h>

#include <map>
#include <set>

using namespace connectx::test;

namespace {

using Names = std::set<std::string>;

constexpr std::array PORTABLE{"base",    "notation", "engine", "coach", "practice",   "match",
                              "records", "players",  "import", "text",  "presenters", "bridge"};

struct SourceLine {
    /// Below src/, as in "desktop/ui".
    std::string folder;
    std::string file;
    std::string text;

    [[nodiscard]] std::string layer() const { return folder.substr(0, folder.find('/')); }

    /// What an #include names, or "".
    [[nodiscard]] std::string included() const {
        const std::size_t start = sizeof "#include ";
        return text.starts_with("#include") ? text.substr(start, text.find_first_of("\">", start) - start)
                                            : "";
    }
};

std::vector<SourceLine> sourceLines() {
    const std::filesystem::path top = SOURCE_FOLDER "/src";
    std::vector<SourceLine> lines;
    for (const auto& file : std::filesystem::recursive_directory_iterator(top)) {
        if (file.path().extension() == ".cpp" || file.path().extension() == ".hpp") {
            for (const std::string& text : linesOf(readFile(file.path()))) {
                lines.push_back({file.path().parent_path().lexically_relative(top), file.path(), text});
            }
        }
    }
    REQUIRE(lines.size() > 5000);
    return lines;
}

/// Takes away the folders that include no remaining one. Those that are left are in or above a circle.
Names foldersOnCircles(std::map<std::string, Names> includes) {
    const auto isLeaf = [&](const auto& entry) {
        return std::none_of(entry.second.begin(), entry.second.end(), [&](const std::string& other) {
            return other != entry.first && includes.contains(other);
        });
    };
    for (auto leaf = includes.begin();
         (leaf = std::find_if(includes.begin(), includes.end(), isLeaf)) != includes.end();) {
        includes.erase(leaf);
    }
    Names left;
    for (const auto& [folder, others] : includes) {
        left.insert(folder);
    }
    return left;
}

/// Whether the line has a string with two lower-case words in a row, or with a capitalised word and another.
bool holdsProse(const std::string& line) {
    bool inString = false;
    for (std::size_t at = 1; at + 2 < line.size(); ++at) {
        if (!inString && line.compare(at - 1, 2, "//") == 0) {
            return false;
        }
        inString = inString != (line[at] == '"' && line[at - 1] != '\\' && line[at - 1] != '\'');
        if (inString && line[at] == ' ' && std::islower(line[at - 1]) != 0 &&
            std::islower(line[at + 1]) != 0 && std::islower(line[at + 2]) != 0) {
            return true;
        }
    }
    return false;
}

} // namespace

TEST_CASE("each folder includes only what lies below it") {
    // The portable core, from the bottom up. Each folder may include those before it.
    std::map<std::string, Names> allowed{{"rules", {}}};
    Names core{"connectx", "fmt"};
    for (const char* layer : PORTABLE) {
        allowed[layer] = core;
        core.insert(layer);
    }
    allowed["base"].insert("utf8");
    allowed["import"].insert({"utf8", "nlohmann"});
    allowed["records"].insert("nlohmann");
    allowed["bridge"].insert("nlohmann");
    core.erase("bridge"); // it belongs to the browser's front end
    const auto coreAnd = [&](Names more) {
        more.insert(core.begin(), core.end());
        return more;
    };
    allowed["engine"] = {"connectx"};
    allowed["store"] = {"connectx", "fmt",   "base",    "notation", "engine",
                        "practice", "match", "records", "sqlite3"};
    allowed["net"] = {"connectx", "fmt",   "base",  "notation", "engine",   "match",   "records",
                      "players",  "store", "boost", "openssl",  "nlohmann", "qrencode"};
    allowed["system"] = coreAnd({"net", "CLI"});
    allowed["bots"] = coreAnd({"system"});
    allowed["cli"] = coreAnd({"store", "net", "system", "bots"});
    allowed["desktop"] = coreAnd({"store", "net", "system", "bots", "SDL", "imgui", "stb", "fontconfig",
                                  "fribidi", "linebreak", "boost"});
    allowed["python"] = {"connectx", "engine", "import", "bots", "pybind11"};

    Names guarded;
    for (const auto& [layer, below] : allowed) {
        guarded.insert(layer);
        guarded.insert(below.begin(), below.end());
    }
    for (const SourceLine& line : sourceLines()) {
        const std::string header = line.included();
        const std::string name = header.substr(0, header.find_first_of("/._"));
        if (guarded.contains(name) && contains(header, ".")) {
            INFO(line.file, ": ", line.text);
            CHECK((name == line.layer() || allowed.at(line.layer()).contains(name)));
        }
        REQUIRE_FALSE(contains(header, ".."));
    }
}

TEST_CASE("the window's screens know the game only through views and commands") {
    for (const SourceLine& line : sourceLines()) {
        if (line.folder == "desktop/screens" || line.folder == "desktop/board") {
            INFO(line.file, ": ", line.text);
            const std::string header = line.included();
            CHECK_FALSE((header.starts_with("players/") || header.starts_with("store/") ||
                         header.starts_with("net/")));
        }
    }
}

TEST_CASE("no folders include each other in a circle, those inside another folder included") {
    std::map<std::string, Names> includes;
    for (const SourceLine& line : sourceLines()) {
        includes[line.folder].insert(std::filesystem::path(line.included()).parent_path());
    }
    REQUIRE(includes.at("desktop/screens").contains("desktop/stage"));
    for (const std::string& folder : foldersOnCircles(includes)) {
        FAIL_CHECK(folder, " is on a circle of includes, or above one");
    }
    includes["desktop/graphics"].insert("desktop/stage");
    CHECK(foldersOnCircles(includes).contains("desktop/ui"));
}

TEST_CASE("the referee has no I/O, threads or clock, and knows only the levels' names of the engine") {
    const Names allowed{"algorithm",        "array",      "cassert", "cstdint", "optional",
                        "string",           "utility",    "variant", "vector",  "connectx/game.hpp",
                        "engine/level.hpp", "functional", "memory",  ""};
    for (const SourceLine& line : sourceLines()) {
        if (line.layer() == "match" && !line.included().starts_with("match/")) {
            INFO(line.file, ": ", line.text);
            REQUIRE(allowed.contains(line.included()));
        }
    }
}

TEST_CASE("sentences for people are in text/ alone") {
    REQUIRE(holdsProse(R"( warn("Column is full");)"));
    // The rules' exceptions are for programmers, and the reader holds the words that it looks for.
    const Names exempt{"rules", "notation", "import", "text"};
    for (const SourceLine& line : sourceLines()) {
        if (!exempt.contains(line.layer()) && holdsProse(line.text) &&
            !line.text.ends_with("// SQLite's words")) {
            FAIL_CHECK(line.file, ": ", line.text);
        }
    }
}
