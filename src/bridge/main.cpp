// The WebAssembly module: what src/web/app/worker.js calls, and its side of imports.js.
#include "bridge/bridge.hpp"
#include "engine/weights.hpp"
#include "players/job_failure.hpp"

#include <chrono>

extern "C" {
void hostSend(const char* bytes, int size);
int hostHasInput();
/// Holds a file ready for hostTake(), and returns its size; or -1 if it cannot be had.
int hostDownload(const char* path);
/// Copies the file or the message that is being held.
void hostTake(char* bytes);
}

namespace {

using namespace connectx;

std::string take(int size) {
    std::string bytes(size, '\0');
    hostTake(bytes.data());
    return bytes;
}

template <class Clock>
double secondsOn() {
    return std::chrono::duration<double>(Clock::now().time_since_epoch()).count();
}

struct WorkerHost final : bridge::Host {
    void send(const std::string& frame) override { hostSend(frame.data(), static_cast<int>(frame.size())); }
    bool hasInput() override { return hostHasInput() != 0; }
    double date() override { return secondsOn<std::chrono::system_clock>(); }
    double clock() override { return secondsOn<std::chrono::steady_clock>(); }

    std::optional<std::string> download(const std::string& path) override {
        const int size = hostDownload(path.c_str());
        return size >= 0 ? std::optional(take(size)) : std::nullopt;
    }
};

WorkerHost host;
std::optional<bridge::Bridge> running;

} // namespace

/// In place of the weights that other builds compile in. They are decoded before the next call.
std::string_view connectx::embeddedWeights(std::string_view family) {
    static std::optional<std::string> bytes;
    bytes = host.download("weights/" + std::string(family) + ".bin");
    return bytes ? *bytes : throw DownloadError();
}

/// Takes the message that is being held. The first one starts the session.
extern "C" void receive(int size) {
    const nlohmann::json message = nlohmann::json::parse(take(size));
    if (!running) {
        running.emplace(host, message);
    }
    running->receive(message);
}

/// Returns the seconds until it should be called again, or -1 for not before the next message.
extern "C" double think() {
    return running->think().value_or(-1);
}
