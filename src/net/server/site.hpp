// The files that a server gives to browsers. They are listed beforehand, so no request ever names a path on
// the disk, and each is read when it is first asked for.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

namespace connectx::net {

/// Serves the app that scripts/site has left in the assets' `site` folder, or without one the plain page.
class Site {
public:
    struct File {
        const char* type;
        /// Its path changes whenever its bytes do.
        bool isVersioned;
        bool isGzipped;
        std::string bytes;
        /// The ETag, with its quotes.
        std::string tag;
    };

    static constexpr const char* SERVICE_WORKER = "/service-worker.js";
    static constexpr const char* SECURITY_POLICY =
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
        "connect-src 'self' blob:; worker-src 'self'; manifest-src 'self'; base-uri 'self'; "
        "form-action 'none'; frame-ancestors 'none'";

    explicit Site(std::filesystem::path assetsFolder);

    /// The file at a path such as "/" or "/web/main.js", or null. An app that is written while the server
    /// runs is served from the next visit on.
    [[nodiscard]] std::shared_ptr<const File> find(const std::string& path, bool acceptsGzip = false);

private:
    struct Entry {
        std::filesystem::path place;
        const char* type;
        bool isVersioned;
        std::shared_ptr<const File> plain = {};
        std::shared_ptr<const File> gzipped = {};
    };

    /// When the app's page was written; the earliest time if there is none.
    [[nodiscard]] std::filesystem::file_time_type appTime() const;
    void list();
    void add(const std::string& path, const std::filesystem::path& place, bool isVersioned = false);
    void addAll(const std::string& prefix, const std::filesystem::path& folder, const char* extension);

    std::filesystem::path assets;
    std::filesystem::file_time_type listedAppTime;
    std::map<std::string, Entry> entries;
};

} // namespace connectx::net
