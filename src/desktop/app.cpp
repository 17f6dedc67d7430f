// The render loop.
#include "desktop/app.hpp"

#include "base/strings.hpp"
#include "desktop/screens/screens.hpp"
#include "desktop/trace.hpp"
#include "system/clock.hpp"
#include "text/faults.hpp"

#include <cmath>
#include <iostream>
#include <utility>

namespace connectx {
namespace {

constexpr double FRAME_SECONDS = 1.0 / 60;
constexpr double PAD_POLL_SECONDS = 0.02;

bool hasEvents() {
    SDL_PumpEvents();
    return SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT) == SDL_TRUE;
}

Sprites loadSpritesOnThread() {
    // SDL keeps an error buffer for each thread that has called it.
    struct Cleanup {
        ~Cleanup() { SDL_TLSCleanup(); }
    } cleanup;
    return loadSprites(assetsFolder() / "sprites");
}

Window openWindow(const Launch& launch, Archive& archive) {
    const Preferences preferences = Preferences::from(archive.settings());
    return {{preferences.windowWidth, preferences.windowHeight}, launch.fullscreen || preferences.fullscreen};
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
    : spriteLoading(std::async(std::launch::async, loadSpritesOnThread)), window(openWindow(launch, archive)),
      textures(window.renderer(), spriteLoading.get()), fonts(fontSearch.get()), ui(textures, fonts),
      shell(launch, archive, sdlHost(speaker)), input(window, ui, shell, [this] { settle(); }) {
    window.setTitle(shell.title());
    window.show(textures.source(Sprite::ICON));
}

void App::run() {
    while (true) {
        const double start = steadySeconds();
        step(start);
        if (shell.quitting) {
            break;
        }
        traceFrame(steadySeconds() - start, shell.session.top().isMoving(), ui.focus);
        pads.start();
        waitForWork(start);
    }
    if (!archive.finish()) {
        std::cerr << text::leftUnsaved(archive.file.problem().value()) << '\n';
    }
}

void App::waitForWork(double frameStart) {
    // The software renderer ignores vsync, so the frame rate is capped here.
    sleepFor(frameStart + FRAME_SECONDS - steadySeconds());
    if (shell.session.top().isMoving() || pads.isHeld()) {
        return;
    }
    const std::optional<double> next = shell.nextStep();
    const auto isAtRest = [&] { return !hasEvents() && (!next || steadySeconds() < *next); };
    while (isAtRest() && archive.tidy()) {
    }
    if (Pads::needPolling()) {
        // SDL's own wait would poll a thousand times a second.
        while (isAtRest()) {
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
    shell.step(now);
    narrator.checkVoice();
    runWidgets();
    SDL_Event event;
    while (!shell.quitting && SDL_PollEvent(&event) != 0) {
        if (event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN) {
            narrator.interrupt();
        }
        if (event.type == SDL_RENDER_DEVICE_RESET) {
            textures.clear();
            window.forgetTextures();
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
            rememberSize();
        } else if (const std::optional<PadPress> press = pads.handle(event, now)) {
            narrator.interrupt();
            input.handle(*press);
        } else {
            input.handle(event);
        }
    }
    if (const std::optional<PadPress> press = pads.repeat(now)) {
        input.handle(*press);
    }
    settle();
    narrator.follow(ui);
    window.setTitle(shell.title());
    window.present(ui.theme.background);
    textures.sweep();
    window.setFullscreen(shell.fullscreen);
}

void App::rememberSize() {
    if (const std::optional<Point> size = window.ownSize()) {
        Preferences preferences = shell.preferences();
        preferences.windowWidth = size->x;
        preferences.windowHeight = size->y;
        shell.change(preferences);
    }
}

void App::settle() {
    // One pass takes the input, the next lays out its result, and the last has focus and scrolling right.
    // Letters that are new to the fonts take more, since their widths change the layout.
    for (int pass = 0; pass < (fonts.lacksLetters() ? 9 : 3); ++pass) {
        runWidgets();
    }
    window.takeTextAt(ui.focusedField);
}

void App::runWidgets() {
    followWithFocus();
    const Preferences& preferences = shell.preferences();
    ui.scale = Scale::of(window.size(), window.density(), static_cast<float>(preferences.textPercent) / 100);
    ui.theme = THEMES[static_cast<int>(preferences.theme)];
    ui.language = shell.language();
    ui.paint.dyes = shell.session.dyes();
    ui.frame(window.size(), shell.now(), [&] { drawStage(ui, shell); });
    shell.step(shell.now());
}

void App::followWithFocus() {
    const Stage::Changes before = std::exchange(seen, shell.changes());
    const bool sameScreen = before.screen == seen.screen;
    if (before.dialog == seen.dialog && (sameScreen || hadDialog)) {
        return;
    }
    if (!std::exchange(hadDialog, shell.dialog() != nullptr)) {
        focusUnderDialog = ui.focus.usersChoice();
    }
    // Closing a dialog returns to the widget that opened it, except in a game: there the board comes first.
    const bool returning = sameScreen && !hadDialog && shell.board() == nullptr;
    if (!sameScreen) {
        ui.scrollToTop();
    }
    ui.stopEditing();
    ui.focus.moveTo(returning ? focusUnderDialog : "");
}

} // namespace connectx
