// Lists and reads the page, the app, and their sprites and translations.
#include "net/server/site.hpp"

#include "net/protocol/link.hpp"

#include <fstream>
#include <sstream>

namespace connectx::net {
namespace {

namespace fs = std::filesystem;

/// Null for a kind of file that is not served.
const char* contentTypeOf(const fs::path& file) {
    static const std::map<std::string, const char*> TYPES{{".html", "text/html; charset=utf-8"},
                                                          {".css", "text/css; charset=utf-8"},
                                                          {".js", "text/javascript; charset=utf-8"},
                                                          {".txt", "text/plain"},
                                                          {".svg", "image/svg+xml"},
                                                          {".png", "image/png"},
                                                          {".wasm", "application/wasm"},
                                                          {".webmanifest", "application/manifest+json"},
                                                          {".mo", "application/octet-stream"},
                                                          {".bin", "application/octet-stream"},
                                                          {".book", "application/octet-stream"}};
    const auto found = TYPES.find(file.extension().string());
    return found != TYPES.end() ? found->second : nullptr;
}

/// The page is also given at /g/CODE, so its references must start from the root. The mark tells the app that
/// games with friends are played here.
void markAsServed(std::string& page) {
    constexpr std::string_view BASE = R"(href="./">)"; // the first of these
    if (const std::size_t at = page.find(BASE); at != std::string::npos) {
        page.replace(at, BASE.size(), R"(href="/" data-served>)");
    }
}

} // namespace

Site::Site(fs::path assetsFolder) : assets(std::move(assetsFolder)) {
    list();
}

std::shared_ptr<const Site::File> Site::find(const std::string& path, bool acceptsGzip) {
    const bool isPage = path == "/" || path == "/index.html";
    if ((isPage || path == SERVICE_WORKER) && appTime() != listedAppTime) {
        list();
    }
    const auto found = entries.find(isPage ? "/" : path);
    if (found == entries.end()) {
        return nullptr;
    }
    Entry& entry = found->second;
    const auto load = [&](bool isGzipped) {
        std::shared_ptr<const File>& file = isGzipped ? entry.gzipped : entry.plain;
        const std::string place = entry.place.string() + (isGzipped ? ".gz" : "");
        if (std::ostringstream read; !file && read << std::ifstream(place, std::ios::binary).rdbuf()) {
            std::string bytes = read.str();
            if (isPage) {
                markAsServed(bytes);
            }
            std::string tag = '"' + hashOf(bytes) + '"';
            file = std::make_shared<const File>(
                File{entry.type, entry.isVersioned, isGzipped, std::move(bytes), std::move(tag)});
        }
        return file;
    };
    return load(acceptsGzip && entry.isVersioned && load(true));
}

fs::file_time_type Site::appTime() const {
    std::error_code missing;
    return fs::last_write_time(assets / "site" / "index.html", missing);
}

void Site::list() {
    entries.clear();
    listedAppTime = appTime();
    add("/", assets / "web" / "index.html");
    addAll("/web/", assets / "web", ".css");
    addAll("/web/", assets / "web", ".js");
    addAll("/sprites/", assets / "sprites" / "source", ".svg");
    addAll("/languages/", assets / "languages" / "page", ".mo");
    addAll("/languages/", assets / "languages" / "page", ".txt");
    if (listedAppTime == fs::file_time_type::min()) {
        return;
    }

    const fs::path app = assets / "site";
    add("/", app / "index.html");
    add(SERVICE_WORKER, app / "service-worker.js");
    add("/manifest.webmanifest", app / "manifest.webmanifest");
    std::ifstream versions(app / "connectx-versions.txt");
    for (std::string version; versions >> version;) {
        std::error_code error;
        for (fs::recursive_directory_iterator at(app / version, error), end; !error && at != end;
             at.increment(error)) {
            add('/' + at->path().lexically_relative(app).generic_string(), at->path(), true);
        }
    }
}

void Site::add(const std::string& path, const fs::path& place, bool isVersioned) {
    if (const char* type = contentTypeOf(place)) {
        entries.insert_or_assign(path, Entry{place, type, isVersioned});
    }
}

void Site::addAll(const std::string& prefix, const fs::path& folder, const char* extension) {
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(folder, missing)) {
        if (entry.path().extension() == extension) {
            add(prefix + entry.path().filename().string(), entry.path());
        }
    }
}

} // namespace connectx::net
