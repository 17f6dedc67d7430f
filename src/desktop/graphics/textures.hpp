// The sprites, and a cache of textures made from them at the sizes in use.
#pragma once

#include "desktop/graphics/image.hpp"

#include <array>
#include <functional>
#include <map>
#include <memory>

struct SDL_Renderer;
struct SDL_Texture;

namespace connectx {

enum class Sprite { DISC_1, DISC_2, CELL, LANDING, RING, CHEVRON, ICON };

/// Textures stay valid until the next sweep() or clear().
class Textures {
public:
    /// Loads every sprite in `folder`. Throws std::runtime_error if one is missing.
    Textures(SDL_Renderer* target, const std::filesystem::path& folder);

    [[nodiscard]] const Image& source(Sprite which) const { return sprites[static_cast<int>(which)]; }

    SDL_Texture* sprite(Sprite which, int size);
    SDL_Texture* circle(int radius, int thickness);
    SDL_Texture* board(int rows, int columns, int cell, int frame);
    SDL_Texture* column(int rows, int cell, int overhang);

    /// Call after each frame. Frees what the frame did not use, once that takes much memory.
    void sweep();
    void clear() { cache.clear(); }

private:
    enum Kind { SPRITE, CIRCLE, BOARD, COLUMN };
    using Key = std::array<int, 5>;

    struct Entry {
        std::shared_ptr<SDL_Texture> texture;
        std::size_t pixels = 0;
        bool used = true;
    };

    SDL_Texture* cached(const Key& key, const std::function<Image()>& make);

    SDL_Renderer* renderer;
    std::vector<Image> sprites;
    std::map<Key, Entry> cache;
};

} // namespace connectx
