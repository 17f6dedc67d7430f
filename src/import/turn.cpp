// A phrase from one table decides the turn. Any other talk of turns, or of just one side, makes it unclear.
#include "import/turn.hpp"

#include "base/strings.hpp"
#include "import/words.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace connectx {
namespace {

struct TurnPhrase {
    const char* pattern;
    StatedTurn::Kind kind;
    /// Whether a bare number can be a side here, and is no column or count.
    bool takesNumber = false;
    /// Whether it names the side that has just moved.
    bool namesOther = false;
};

/// An earlier phrase takes its words from the later ones.
constexpr auto TURN_PHRASES = [] {
    using enum StatedTurn::Kind;
    return std::to_array<TurnPhrase>(
        {{"last move|turn|moved|played? by? :? #", IMPLIED, false, true},
         {"# has? just moved|played", IMPLIED, false, true},
         {"# moved|played last", IMPLIED, false, true},
         {"mark : #", IMPLIED, true},
         {"first|starter|starting|start|starts|started by? : #", STARTED, true},
         {"# starts|started|begins|began", STARTED},
         {"# to? move|moves|moved|go|goes|went|play|plays|played? first", STARTED},
         {"turn|next|current|active|mover|tomove|toplay|currentplayer|nextplayer : #", TO_MOVE, true},
         {"to move|play : #", TO_MOVE, true},
         {"# :? to move|play|go", TO_MOVE, true},
         {"your turn|move|go ,|: #", TO_MOVE},
         {"# ,|:? s? your turn|move|go", TO_MOVE},
         {"# s turn", TO_MOVE, true},
         {"# turn", TO_MOVE},
         {"# s move|go ,", TO_MOVE, true},
         {"# moves|plays|goes|up? next", TO_MOVE},
         {"# moves|plays and|,", TO_MOVE},
         {"turn|next|current up|move? :? #", TO_MOVE}});
}();

constexpr std::array TALK_OF_TURNS{
    "turn|next|current|active|first|starting|last player|mover|side|color|colour|piece",
    "turn|tomove|toplay|currentplayer|nextplayer",
    "to move|play",
    "your|s|whose move|go",
    "is|s|up|goes|went|moves|moved|plays|played first|next",
    "next|mark|starter|first|mover :",
    "player : -1|0|1|2"};

constexpr std::string_view FILLER_WORDS =
    "is|it|the|now|of|for|player|side|color|colour|piece|disc|token|symbol|circle|id";
/// A clause with one of these may mean the opposite of its phrase. The "t" is that of "isn't".
constexpr std::string_view HEDGING_WORDS = "not|t|no|false|after|before|if|when|until|was|were|previous|prev";

/// Tells which side a word names.
class SideNames {
public:
    explicit SideNames(const std::array<Symbol, 2>& both) : sides(both) {}

    /// By its symbol or its colour, or as "p2" if its symbol is 2.
    [[nodiscard]] std::optional<int> exactly(std::string_view word) const {
        const Symbol name = decodeUtf8(word.substr(isPlayer(word) ? 1 : 0));
        const std::optional<DiscColour> colour =
            name.size() > 1 || word.size() > 1 ? colourOf(name) : std::nullopt;
        return onlySide([&](const Symbol& side) {
            return answersTo(side, name) || (colour && colourOf(side) == colour) ||
                   (word == "x" && isCross(side)) || (word == "o" && side == U"⭕");
        });
    }

    /// Also by the custom that Player 1 has X, and Player 2 has O.
    [[nodiscard]] std::optional<int> byCustom(std::string_view word) const {
        const std::optional<int> exact = exactly(word);
        const std::optional<int> first = usualStarter(sides);
        if (exact || !first || !isOneOf(word, "p1|p2|1|2")) {
            return exact;
        }
        return word.ends_with('1') ? *first : 1 - *first;
    }

    /// Whether the word is some side's name, though perhaps not on this board. Numbers are left out.
    [[nodiscard]] bool couldName(std::string_view word) {
        const auto [known, isNew] = couldBeName.try_emplace(word);
        if (isNew && !parseInteger(word) && !isOneOf(word, ":|,")) {
            known->second =
                exactly(word) || isPlayer(word) || (word.size() > 1 && colourOf(decodeUtf8(word)));
        }
        return known->second;
    }

private:
    static bool isPlayer(std::string_view word) { return isOneOf(word, "p-1|p0|p1|p2"); }

    [[nodiscard]] std::optional<int> onlySide(const std::function<bool(const Symbol&)>& fits) const {
        return fits(sides[0]) == fits(sides[1]) ? std::nullopt : std::optional(fits(sides[0]) ? 0 : 1);
    }

    std::array<Symbol, 2> sides;
    std::map<std::string_view, bool> couldBeName;
};

/// Makes "player 2" the one word "p2", and takes out what only looks like a side or a turn.
void tidy(Words& words) {
    static const std::map<std::string_view, std::string_view> PLAYERS{
        {"-1", "p-1"}, {"0", "p0"}, {"1", "p1"}, {"2", "p2"}, {"one", "p1"}, {"two", "p2"}};
    for (auto word = words.list.begin() + 1; word < words.list.end(); ++word) {
        if (isOneOf((word - 1)->text, "player|p") && PLAYERS.contains(word->text)) {
            word->text = PLAYERS.at(word->text);
            (word - 1)->text = "player";
        } else if ((word - 1)->text == "player" && word->text == "is") {
            word->text = ":";
        }
    }
    for (const char* pattern : {"connect x", "x in a? row", "# x #", "turn number|count|no? :? #"}) {
        words.take(pattern, [](std::string_view word) { return parseInteger(word) > 2; });
    }
    words.take("turn|turns number|count|counter|limit|time");
}

bool mentionsJustOneSide(const Words& words, SideNames& names) {
    std::set<std::string_view> mentioned;
    for (const Words::Word& word : words.list) {
        if (names.couldName(word.text)) {
            mentioned.insert(word.text);
        }
    }
    std::set<int> sides;
    for (const std::string_view word : mentioned) {
        if (const std::optional<int> side = names.byCustom(word)) {
            sides.insert(*side);
        }
    }
    return (sides.empty() ? mentioned.size() : sides.size()) == 1;
}

/// Leaves the words that a phrase may consist of.
void dropFillersAndHedges(Words& words) {
    std::erase_if(words.list, [](const Words::Word& word) { return isOneOf(word.text, FILLER_WORDS); });
    for (auto clause = words.list.begin(); clause != words.list.end();) {
        const auto end = std::ranges::find(clause, words.list.end(), ",", &Words::Word::text);
        if (std::any_of(clause, end,
                        [](const Words::Word& word) { return isOneOf(word.text, HEDGING_WORDS); })) {
            std::fill(clause, end, Words::Word());
        }
        clause = end + (end == words.list.end() ? 0 : 1);
    }
}

/// Whether the text gives Player 1 or Player 2 the other's usual symbol, as "Player 1: O" does.
bool breaksCustom(const Words& words, const SideNames& names) {
    return std::ranges::any_of(std::array<std::string, 2>{"p1", "p2"}, [&](const std::string& player) {
        const std::optional<int> usual = names.byCustom(player);
        const auto isOther = [&](std::string_view word) {
            return usual && !word.starts_with('p') && names.exactly(word) == 1 - *usual;
        };
        const auto isPair = [&](const std::string& pattern) { return words.has(pattern, isOther); };
        return isPair(player + " :|plays|has? #") || (words.has(player) && isPair("# :? " + player));
    });
}

} // namespace

StatedTurn statedTurn(std::string_view caption, const std::array<Symbol, 2>& sides, int discs) {
    using enum StatedTurn::Kind;
    Symbol letters = decodeUtf8(caption);
    std::erase_if(letters, isOrnament);
    std::ranges::replace_if(
        letters, [](char32_t letter) { return isAmong({letter}, U"()[]"); }, U' ');
    const std::string text = encodeUtf8(letters);
    Words words(text);
    // On Kaggle 1 always starts, and the mark is the observer's, who need not be to move.
    if (words.has("remaining overage time")) {
        return {};
    }
    tidy(words);
    SideNames names(sides);
    bool isOpen = mentionsJustOneSide(words, names) ||
                  std::ranges::any_of(TALK_OF_TURNS, [&](const char* pattern) { return words.has(pattern); });
    dropFillersAndHedges(words);
    // With two discs, "turn: 2" may count them. In "x_turn: 0", the 0 means no.
    words.take("turn : " + std::to_string(discs));
    words.take("# to? turn|next|move|play : 0", [&](std::string_view word) { return names.couldName(word); });

    StatedTurn turn;
    for (const TurnPhrase& phrase : TURN_PHRASES) {
        const std::vector<std::string_view> found = words.take(phrase.pattern, [&](std::string_view word) {
            return names.couldName(word) || (phrase.takesNumber && isOneOf(word, "-1|0|1|2"));
        });
        for (const std::string_view word : std::set(found.begin(), found.end())) {
            // Programs count players from 0 or from 1, so a bare number names only a side drawn with it.
            const bool byCustom = !names.exactly(word) && (phrase.kind == IMPLIED || !parseInteger(word));
            const std::optional<int> named = byCustom ? names.byCustom(word) : names.exactly(word);
            const int side = phrase.namesOther ? 1 - named.value_or(0) : named.value_or(0);
            if ((turn.kind != NONE && named && turn.side != side) ||
                (byCustom && named && breaksCustom(words, names))) {
                return {UNCLEAR};
            }
            if (named && turn.kind != TO_MOVE) {
                turn = {byCustom ? IMPLIED : phrase.kind, side};
            }
            isOpen = isOpen || !named;
        }
    }
    return turn.kind == NONE && (isOpen || breaksCustom(words, names)) ? StatedTurn{UNCLEAR} : turn;
}

} // namespace connectx
