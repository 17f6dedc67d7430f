// An opening book: what has been proven of the scores of early positions. Any set of positions is a valid
// book.
#pragma once

#include "engine/score.hpp"
#include "engine/shape.hpp"

#include <filesystem>
#include <optional>
#include <vector>

namespace connectx {

struct BookError : std::exception {
    enum class Cause { UNREADABLE, DAMAGED, OTHER_RULES, UNWRITABLE, TOO_MANY_POSITIONS };

    explicit BookError(Cause why, std::filesystem::path path = {}) : cause(why), file(std::move(path)) {}

    Cause cause;
    std::filesystem::path file;
};

class Book {
public:
    struct Entry {
        /// From keyOf().
        Word128 key;
        Bounds score;
    };

    explicit Book(const Rules& rules = {}) : bookRules(rules), shape(rules) {}

    /// Throws BookError if the file is missing, damaged or for other rules.
    [[nodiscard]] static Book load(const std::filesystem::path& file, const Rules& rules);

    /// The same from the bytes of that file.
    [[nodiscard]] static Book read(std::string_view bytes, const Rules& rules,
                                   const std::filesystem::path& file);

    /// Replaces the file in one step, so an interruption leaves the old one. Throws BookError.
    void save(const std::filesystem::path& file) const;

    /// The same for a position and its mirror image.
    [[nodiscard]] Word128 keyOf(Position<Word128> position) const;

    /// The score, if the book has it exactly.
    [[nodiscard]] std::optional<int> find(Position<Word128> position) const;

    /// The entry for a key from keyOf(). It is quick where there is none.
    [[nodiscard]] Bounds boundsOfKey(Word128 key) const;

    /// Also uses that the move which led here was no better than the best one, in any position of the book
    /// that it could have been played in.
    [[nodiscard]] Bounds boundsOf(Position<Word128> position) const;

    /// Entries with the same key are combined.
    void add(const std::vector<Entry>& more);

    [[nodiscard]] const Rules& rules() const { return bookRules; }
    [[nodiscard]] std::size_t size() const { return entries.size(); }

    /// No entry has more discs than this; -1 for an empty book.
    [[nodiscard]] int mostDiscs() const { return deepest; }

private:
    void append(const Entry& entry);

    Rules bookRules;
    Shape<Word128> shape;
    /// Sorted. Each is a key, above a byte for each bound.
    std::vector<Word128> entries;
    /// Set at the hash of every key.
    std::vector<bool> filter;
    int deepest = -1;
};

} // namespace connectx
