// Drives the real window with xdotool, and follows its frames through CONNECTX_TRACE.
#include "support/real_window.hpp"

#include "base/strings.hpp"
#include "desktop/board/layout.hpp"

#include <csignal>
#include <sstream>
#include <utility>

namespace connectx::test {
namespace {

struct Display {
    Display() {
        // Openbox announces itself before it listens, and would leave a window that opens then unmapped. So
        // ask for a change until it makes it.
        const auto isObeyed = [&] {
            run({"wmctrl", "-n", "3"}, "", {setting});
            return trim(run({"xdotool", "get_num_desktops"}, "", {setting}).output) == "3";
        };
        if (!eventually(isObeyed)) {
            throw std::runtime_error("Xvfb or openbox did not start: scripts/test installs them");
        }
    }

    ~Display() {
        server.signal(SIGTERM); // so that it removes its socket
        server.wait();
    }

    Process server{
        {"Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"}};
    std::string setting = "DISPLAY=:" + server.readLine().value_or("none");
    Process manager{{"openbox"}, {setting}};
};

Words joined(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string ask(const Words& command) {
    return std::string(trim(onDisplay(command).output));
}

} // namespace

std::string displaySetting() {
    static const Display DISPLAY;
    return DISPLAY.setting;
}

Finished onDisplay(const Words& command, const std::string& input) {
    return run(command, input, {displaySetting(), "LC_ALL=C.UTF-8"});
}

RealWindow::RealWindow(const Words& flags, const Words& environment)
    : process(joined({WINDOW_PROGRAM}, flags),
              joined({displaySetting(), "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "CONNECTX_TRACE=1",
                      "LC_ALL=C.UTF-8", "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0",
                      "SDL_AUDIODRIVER=dummy"},
                     environment)),
      reader([this] { readTrace(); }) {
    eventually([&] { return !frames().empty(); });
    eventually([&] {
        id = ask({"xdotool", "getactivewindow"});
        return !id.empty() && ask({"xdotool", "getwindowpid", id}) == std::to_string(process.id());
    });
}

RealWindow::~RealWindow() {
    process.signal(SIGKILL);
    reader.join();
}

void RealWindow::readTrace() {
    std::map<std::string, Rect> coming;
    while (const std::optional<std::string> line = process.readLine()) {
        std::istringstream words(*line);
        std::string kind;
        std::string name;
        words >> kind;
        if (kind == "widget" && words >> name) {
            Rect& rect = coming[name];
            words >> rect.x >> rect.y >> rect.width >> rect.height;
        } else if (kind == "frame") {
            Frame frame{steadySeconds(), 0, false};
            words >> frame.milliseconds >> frame.moving >> name;
            const std::lock_guard lock(mutex);
            drawn.push_back(frame);
            focused = name;
            widgets = std::exchange(coming, {});
        }
    }
}

void RealWindow::keys(const Words& names, int delayMilliseconds) const {
    onDisplay(joined({"xdotool", "key", "--delay", std::to_string(delayMilliseconds)}, names));
}

void RealWindow::pointAt(Point place) const {
    // SDL can miss a jump of the pointer, but not the small step after it.
    onDisplay({"xdotool", "mousemove", "--window", id, std::to_string(place.x - 1),
               std::to_string(place.y - 1), "mousemove_relative", "1", "1"});
}

void RealWindow::clickAt(Point place, int clicks) const {
    pointAt(place);
    onDisplay({"xdotool", "click", "--repeat", std::to_string(clicks), "--delay", "40", "1"});
}

Rect RealWindow::awaitWidget(const std::string& widget) const {
    Rect place;
    const bool shows = eventually([&] {
        const std::lock_guard lock(mutex);
        place = widgets.contains(widget) ? widgets.at(widget) : place;
        return widgets.contains(widget);
    });
    if (!shows) {
        throw std::runtime_error("no widget " + widget);
    }
    return place;
}

void RealWindow::click(const std::string& widget, int clicks) const {
    clickAt(awaitWidget(widget).centre(), clicks);
}

Point RealWindow::columnPlace(int columnFromOne, const Rules& rules) const {
    const Point window = size();
    return PlayLayout::of(window, Scale::of(window, 1, 1), rules)
        .board.cellRect({1, columnFromOne - 1})
        .centre();
}

std::string RealWindow::awaitTitle(const std::string& title) const {
    std::string shown;
    eventually([&] { return (shown = ask({"xdotool", "getwindowname", id})) == title; });
    return shown;
}

bool RealWindow::awaitFocus(const std::string& widget) const {
    return eventually([&] {
        const std::lock_guard lock(mutex);
        return focused == widget;
    });
}

void RealWindow::awaitPrompt() const {
    if (!awaitFocus("again")) {
        throw std::runtime_error("no game-over prompt");
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(450));
}

Point RealWindow::size() const {
    const std::string text = ask({"xdotool", "getwindowgeometry", "--shell", id});
    return {std::stoi(text.substr(text.find("WIDTH=") + 6)),
            std::stoi(text.substr(text.find("HEIGHT=") + 7))};
}

std::vector<RealWindow::Frame> RealWindow::frames() const {
    const std::lock_guard lock(mutex);
    return drawn;
}

} // namespace connectx::test
