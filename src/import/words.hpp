// Finds phrases in the words that stand around a game.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace connectx {

/// Whether `word` is among `choices`, which are written "this|that".
[[nodiscard]] bool isOneOf(std::string_view word, std::string_view choices);

/// A lower-case text, cut into runs of letters, numbers and single emoji. Punctuation is a word too: ":" for
/// a colon or an equals sign, and "," for any other, and for the end. Quotes, '_' and '*' count as spaces.
class Words {
public:
    struct Word {
        /// Empty once a phrase has taken it.
        std::string_view text;
        std::string_view source;
    };
    using Test = std::function<bool(std::string_view)>;

    /// `text` must outlive this.
    explicit Words(std::string_view text);

    /// Takes out each phrase that matches, and returns the words in their slots. In a pattern, "a|b" is a
    /// choice, "a?" may be missing, and "#" is a slot for any word that `fills` it.
    std::vector<std::string_view> take(std::string_view pattern, const Test& fills = {});
    [[nodiscard]] bool has(std::string_view pattern, const Test& fills = {}) const;

    /// The text with spaces in place of what was taken.
    [[nodiscard]] std::string rest() const;

    std::vector<Word> list;

private:
    std::string_view whole;
};

} // namespace connectx
