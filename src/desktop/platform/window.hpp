// The SDL window, its renderer, and the ImGui context that draws into it.
#pragma once

#include "desktop/graphics/geometry.hpp"
#include "desktop/graphics/image.hpp"

#include <SDL.h>

#include <memory>
#include <optional>
#include <string>

namespace connectx {

/// Sizes and points are in pixels, also where the system counts in larger units.
class Window {
public:
    /// Throws std::runtime_error if there is no display. The window stays hidden until show().
    /// A `wantedSize` of 0 by 0 gives the usual size.
    Window(Point wantedSize, bool fullscreen);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    [[nodiscard]] SDL_Renderer* renderer() const { return sdlRenderer.get(); }
    [[nodiscard]] Point size() const;

    /// Pixels for each unit of the system's coordinates: 2 on a typical high-DPI screen.
    [[nodiscard]] float density() const;
    [[nodiscard]] Point toPixels(int x, int y) const;

    /// The size in the system's units, unless the window is maximised or fills the screen.
    [[nodiscard]] std::optional<Point> ownSize() const;

    void show(const Image& icon);
    void setTitle(const std::string& title);
    void setFullscreen(bool fullscreen);

    /// Draws the last ImGui frame on a plain background.
    void present(Colour background);

private:
    /// Starts SDL before the other members and stops it after them.
    struct Library {
        Library();
        ~Library() { SDL_Quit(); }
    };

    Library library;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> sdlWindow{nullptr, SDL_DestroyWindow};
    std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> sdlRenderer{nullptr, SDL_DestroyRenderer};
    bool fillsScreen;
};

} // namespace connectx
