// The sprites and their textures.
#include "desktop/graphics/textures.hpp"

#include "text/faults.hpp"

#include <SDL.h>

#include <stdexcept>

namespace connectx {
namespace {

/// The mean of each four pixels, weighted by alpha. resized() is several times slower, which shows at launch.
Image halved(const Image& source) {
    Image half(source.width / 2, source.height / 2);
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            const Colour* upper = &source.at(2 * x, 2 * y);
            const Colour* lower = &source.at(2 * x, 2 * y + 1);
            const std::array four{upper[0], upper[1], lower[0], lower[1]};
            const int weight = four[0].alpha + four[1].alpha + four[2].alpha + four[3].alpha;
            const auto mean = [&](std::uint8_t Colour::*channel) {
                int sum = weight / 2;
                for (const Colour& pixel : four) {
                    sum += pixel.*channel * pixel.alpha;
                }
                return static_cast<std::uint8_t>(sum / std::max(weight, 1));
            };
            half.at(x, y) = {mean(&Colour::red), mean(&Colour::green), mean(&Colour::blue),
                             static_cast<std::uint8_t>((weight + 2) / 4)};
        }
    }
    return half;
}

} // namespace

Sprites loadSprites(const std::filesystem::path& folder) {
    constexpr int SMALLEST = 50;
    Sprites sprites;
    // In the order of Sprite.
    for (const std::string name :
         {"disc-1",      "disc-2",        "cell",          "landing",    "ring",        "chevron",
          "icon",        "mark-1",        "mark-2",        "tick",       "cross",       "play",
          "again",       "undo",          "redo",          "hint",       "menu",        "review",
          "practice",    "history",       "settings",      "star",       "globe",       "person",
          "link",        "bot",           "face-beginner", "face-easy",  "face-medium", "face-hard",
          "face-master", "face-adaptive", "portrait-0",    "portrait-1", "portrait-2",  "portrait-3",
          "portrait-4",  "portrait-5",    "portrait-6",    "portrait-7"}) {
        std::vector<Image>& sizes = sprites.emplace_back(1, loadPng(folder / (name + ".png")));
        while (sizes.back().width >= 2 * SMALLEST) {
            sizes.push_back(halved(sizes.back()));
        }
    }
    return sprites;
}

Image Textures::atSize(Sprite which, int size) const {
    const Image* nearest = &source(which);
    for (const Image& smaller : sprites[static_cast<int>(which)]) {
        // With less to spare than this, two reductions blur more than one.
        nearest = 2 * smaller.width >= 3 * size ? &smaller : nearest;
    }
    return resized(*nearest, size);
}

SDL_Texture* Textures::sprite(Sprite which, int size) {
    return cached({SPRITE, static_cast<int>(which), size}, [&] { return atSize(which, size); });
}

SDL_Texture* Textures::disc(Seat seat, Dye dye, int size) {
    return cached({DISC, numberOf(seat), static_cast<int>(dye), size},
                  [&] { return dyed(atSize(discOf(seat), size), seat, dye); });
}

SDL_Texture* Textures::circle(int radius, int thickness) {
    return cached({CIRCLE, radius, thickness}, [&] { return circleImage(radius, thickness); });
}

SDL_Texture* Textures::board(int rows, int columns, int cell, int frame) {
    return cached({BOARD, rows, columns, cell, frame},
                  [&] { return boardImage(atSize(Sprite::CELL, cell), rows, columns, frame); });
}

SDL_Texture* Textures::column(int rows, int cell, int overhang) {
    return cached({COLUMN, rows, cell, overhang},
                  [&] { return columnImage(atSize(Sprite::CELL, cell), rows, overhang); });
}

void Textures::sweep() {
    constexpr std::size_t SPARE_PIXELS = 500'000;
    std::size_t unused = 0;
    for (const auto& [key, entry] : cache) {
        unused += entry.used ? 0 : entry.pixels;
    }
    if (unused > SPARE_PIXELS) {
        std::erase_if(cache, [](const auto& item) { return !item.second.used; });
    }
    for (auto& [key, entry] : cache) {
        entry.used = false;
    }
}

SDL_Texture* Textures::cached(const Key& key, const std::function<Image()>& make) {
    Entry& entry = cache[key];
    entry.used = true;
    if (!entry.texture) {
        Image image = make();
        // The screen's own channel order: the software renderer blends it several times faster.
        for (Colour& pixel : image.pixels) {
            std::swap(pixel.red, pixel.blue);
        }
        SDL_Texture* texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_STATIC,
                                                 image.width, image.height);
        if (texture == nullptr) {
            throw std::runtime_error(text::NO_TEXTURE(SDL_GetError()));
        }
        SDL_UpdateTexture(texture, nullptr, image.pixels.data(), image.width * 4);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        entry = {{texture, SDL_DestroyTexture}, image.pixels.size()};
    }
    return entry.texture.get();
}

} // namespace connectx
