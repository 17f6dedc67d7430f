// The sprites, and a cache of textures made from them at the sizes in use.
#pragma once

#include "desktop/graphics/disc_colours.hpp"
#include "engine/level.hpp"

#include <array>
#include <functional>
#include <map>
#include <memory>

struct SDL_Renderer;
struct SDL_Texture;

namespace connectx {

enum class Sprite {
    DISC_1,
    DISC_2,
    CELL,
    LANDING,
    RING,
    CHEVRON,
    ICON,
    MARK_1,
    MARK_2,
    TICK,
    CROSS,
    // White, to be tinted.
    PLAY,
    AGAIN,
    UNDO,
    REDO,
    HINT,
    MENU,
    REVIEW,
    PRACTICE,
    HISTORY,
    SETTINGS,
    STAR,
    GLOBE,
    PERSON,
    LINK,
    BOT,
    // In their own colours, and in the order of Level.
    FACE_BEGINNER,
    FACE_EASY,
    FACE_MEDIUM,
    FACE_HARD,
    FACE_MASTER,
    FACE_ADAPTIVE,
    /// PORTRAIT_COUNT of them, in their own colours.
    FIRST_PORTRAIT
};

[[nodiscard]] constexpr Sprite faceOf(Level level) {
    return static_cast<Sprite>(static_cast<int>(Sprite::FACE_BEGINNER) + static_cast<int>(level));
}

[[nodiscard]] constexpr Sprite discOf(Seat seat) {
    return seat == Seat::ONE ? Sprite::DISC_1 : Sprite::DISC_2;
}

/// Each sprite at its own size, and then halved again and again: resizing from the nearest is much quicker.
using Sprites = std::vector<std::vector<Image>>;

/// Loads every sprite in `folder`, on any thread. Throws std::runtime_error if one is missing.
[[nodiscard]] Sprites loadSprites(const std::filesystem::path& folder);

/// Textures stay valid until the next sweep() or clear().
class Textures {
public:
    Textures(SDL_Renderer* target, Sprites loaded) : renderer(target), sprites(std::move(loaded)) {}

    [[nodiscard]] const Image& source(Sprite which) const { return sprites[static_cast<int>(which)].front(); }

    SDL_Texture* sprite(Sprite which, int size);
    SDL_Texture* disc(Seat seat, Dye dye, int size);
    SDL_Texture* circle(int radius, int thickness);
    SDL_Texture* board(int rows, int columns, int cell, int frame);
    SDL_Texture* column(int rows, int cell, int overhang);

    /// Call after each frame. Frees what the frame did not use, once that takes much memory.
    void sweep();
    void clear() { cache.clear(); }

private:
    enum Kind { SPRITE, DISC, CIRCLE, BOARD, COLUMN };
    using Key = std::array<int, 5>;

    struct Entry {
        std::shared_ptr<SDL_Texture> texture;
        std::size_t pixels = 0;
        bool used = true;
    };

    [[nodiscard]] Image atSize(Sprite which, int size) const;
    SDL_Texture* cached(const Key& key, const std::function<Image()>& make);

    SDL_Renderer* renderer;
    Sprites sprites;
    std::map<Key, Entry> cache;
};

} // namespace connectx
