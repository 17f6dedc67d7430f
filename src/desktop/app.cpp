// The render loop.
#include "desktop/app.hpp"

#include "desktop/platform/trace.hpp"
#include "desktop/screens/screens.hpp"
#include "notation/text.hpp"
#include "play/assets.hpp"

#include <chrono>
#include <cmath>
#include <thread>

namespace connectx {
namespace {

constexpr double FRAME_SECONDS = 1.0 / 60;
constexpr double PAD_POLL_SECONDS = 0.02;

double steadySeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void sleepFor(double seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

Window openWindow(const Launch& launch, Archive& archive) {
    const Preferences preferences = Preferences::from(archive.store.settings());
    return {preferences.windowSize, launch.fullscreen || preferences.fullscreen};
}

Host sdlHost(Speaker& speaker) {
    const auto read = [] {
        const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
        // One byte past the limit is enough to have it refused.
        return text ? std::string(std::string_view(text.get()).substr(0, MAX_TEXT_BYTES + 1)) : "";
    };
    const auto wake = [] {
        SDL_Event event{};
        event.type = SDL_USEREVENT;
        SDL_PushEvent(&event);
    };
    return {read, [](const std::string& text) { SDL_SetClipboardText(text.c_str()); }, wake,
            [&speaker](Sound sound, int volume) { speaker.play(sound, volume); }};
}

} // namespace

App::App(const Launch& launch)
    : window(openWindow(launch, archive)), textures(window.renderer(), assetsFolder() / "sprites"),
      ui(textures, fonts), directing(launch, archive, sdlHost(speaker)),
      input(window, ui, directing, [this] { settle(); }) {
    window.setTitle(directing.title());
    window.show(textures.source(Sprite::ICON));
}

void App::run() {
    while (true) {
        const double start = steadySeconds();
        step(start);
        if (directing.scene().quitting) {
            return;
        }
        traceFrame(steadySeconds() - start, directing.scene().isMoving(), ui.focus);
        pads.start();
        waitForWork(start);
    }
}

void App::waitForWork(double frameStart) const {
    // The software renderer ignores vsync, so the frame rate is capped here.
    sleepFor(frameStart + FRAME_SECONDS - steadySeconds());
    if (directing.scene().isMoving() || pads.isHeld()) {
        return;
    }
    const std::optional<double> next = directing.nextChange();
    if (pads.isAnyPluggedIn()) {
        // A pad has to be polled, and SDL's own wait would do that a thousand times a second.
        while (SDL_PollEvent(nullptr) == 0 && (!next || steadySeconds() < *next)) {
            sleepFor(PAD_POLL_SECONDS);
        }
    } else if (next) {
        SDL_WaitEventTimeout(nullptr,
                             static_cast<int>(std::ceil(std::max(*next - steadySeconds(), 0.0) * 1000)));
    } else {
        SDL_WaitEvent(nullptr);
    }
}

void App::step(double now) {
    directing.advance(now);
    runWidgets();
    SDL_Event event;
    while (!directing.scene().quitting && SDL_PollEvent(&event) != 0) {
        if (event.type == SDL_RENDER_DEVICE_RESET) {
            textures.clear();
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
            rememberSize();
        } else if (const std::optional<PadPress> press = pads.handle(event, now)) {
            input.handle(*press);
        } else {
            input.handle(event);
        }
    }
    if (const std::optional<PadPress> press = pads.repeat(now)) {
        input.handle(*press);
    }
    settle();
    window.setTitle(directing.title());
    window.present(ui.theme.background);
    textures.sweep();
    window.setFullscreen(directing.scene().fullscreen);
}

void App::rememberSize() {
    if (const std::optional<Point> size = window.ownSize()) {
        Preferences preferences = directing.scene().preferences;
        preferences.windowSize = *size;
        directing.apply(preferences);
    }
}

void App::settle() {
    // One pass takes the input, the next lays out its result, and the last has focus and scrolling right.
    for (int pass = 0; pass < 3; ++pass) {
        runWidgets();
    }
}

void App::runWidgets() {
    followLayer();
    std::vector<Command> commands;
    const Preferences& preferences = directing.scene().preferences;
    ui.scale = Scale::of(window.size(), window.density(), static_cast<float>(preferences.textPercent) / 100);
    ui.theme = THEMES[static_cast<int>(preferences.theme)];
    ui.frame(window.size(), directing.now(), [&] {
        drawScene(
            {ui, directing.scene(), directing.controller(), directing.coach(), directing.now(), commands});
    });
    for (const Command& command : commands) {
        directing.apply(command);
    }
    directing.advance(directing.now());
}

void App::followLayer() {
    const Scene& scene = directing.scene();
    const std::tuple showing(scene.screen, scene.dialog, scene.promptSince.has_value());
    const auto [screen, dialog, prompt] = std::exchange(layer, showing);
    const bool promptChanged = prompt != scene.promptSince.has_value() && dialog == Dialog::NONE;
    if (screen == scene.screen && dialog == scene.dialog && !promptChanged) {
        return;
    }
    if (dialog == Dialog::NONE) {
        focusUnderDialog = ui.focus.usersChoice();
    }
    // Closing a dialog returns to the widget that opened it, except in a game: there the board comes first.
    const bool returning = screen == scene.screen && scene.dialog == Dialog::NONE && screen != Screen::PLAY;
    ui.stopEditing();
    ui.focus.moveTo(returning ? focusUnderDialog : "");
}

} // namespace connectx
