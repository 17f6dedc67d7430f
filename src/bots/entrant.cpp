// Reads a PLAYER, and plays for the levels and for `random`.
#include "bots/entrant.hpp"

#include "base/strings.hpp"
#include "bots/program_bot.hpp"
#include "engine/dice.hpp"
#include "engine/opponent.hpp"
#include "engine/tactics.hpp"
#include "system/books.hpp"
#include "system/files.hpp"
#include "text/usage.hpp"

namespace connectx {
namespace {

/// Without a level, it plays any column that has room.
class BuiltInBot final : public Bot {
public:
    explicit BuiltInBot(std::optional<Level> strength) : level(strength) {}

    void beginGame(std::uint64_t seed) override {
        random.seed(seed);
        // Where master is not perfect, what its table held from other games would change its moves.
        if (!isTableHarmless) {
            solver.use({});
        }
    }

    BotReply move(const Game& game, const Budget& stop) override {
        isTableHarmless = isMasterPerfect(game.rules());
        const int column =
            level ? chooseMove(game, *level, random(), solver, stop) : anyOf(Tactics(game).open, random);
        if (stop.isInterrupted()) {
            throw OutOfBudget();
        }
        return column;
    }

private:
    std::optional<Level> level;
    Random random;
    Solver solver{shippedBook};
    bool isTableHarmless = true;
};

std::optional<Entrant> readUnnamed(std::string_view text) {
    using enum Entrant::Kind;
    const std::string word = lowerCase(text);
    if (const std::optional<Level> level = levelNamed(word)) {
        return Entrant{.kind = LEVEL, .level = *level};
    }
    const std::string source(text.substr(text.find(':') + 1));
    if (word.starts_with("bot:") && !trim(source).empty()) {
        return Entrant{.kind = COMMAND, .source = source};
    }
    if (word.starts_with("kaggle:") && !source.empty()) {
        // A shell leaves a "~" after a colon as it is.
        const std::string file = source.starts_with("~/") ? typedPath(source).string() : source;
        (void)openFile(file);
        return Entrant{.kind = KAGGLE, .source = file};
    }
    return word == "random" ? std::optional(Entrant{}) : std::nullopt;
}

} // namespace

std::optional<Entrant> readEntrant(std::string_view text) {
    // A name and a command may both hold "=", so the player begins at the first place where one can.
    std::size_t start = 0;
    do {
        if (std::optional<Entrant> entrant = readUnnamed(text.substr(start))) {
            entrant->name = trim(text.substr(0, start == 0 ? 0 : start - 1));
            return entrant;
        }
        start = text.find('=', start) + 1;
    } while (start != 0);
    return std::nullopt;
}

Entrant entrantArgument(const std::string& text) {
    if (const std::optional<Entrant> entrant = readEntrant(text)) {
        return *entrant;
    }
    throw UsageError(text::NOT_AN_ENTRANT(text::PLAYER_WORDS(), inQuotes(text)));
}

std::vector<Flag> withTimeLimitFlags(std::vector<Flag> others) {
    others.push_back({"--move-time", "SECONDS", text::FLAG_MOVE_TIME()});
    others.push_back({"--bank", "SECONDS", text::FLAG_BANK()});
    return others;
}

TimeLimits timeLimitsOf(const Flags& flags) {
    const TimeLimits usual;
    const std::string bank = flags.text("--bank").value_or("");
    const bool hasNoBank = bank.starts_with('0') && bank.find_first_not_of("0.") == NOWHERE;
    return {flags.seconds("--move-time").value_or(usual.move),
            hasNoBank ? 0 : flags.seconds("--bank").value_or(usual.bank)};
}

std::unique_ptr<Bot> makeBot(const Entrant& entrant, TimeLimits limits, bool keepsErrors) {
    switch (entrant.kind) {
    case Entrant::Kind::LEVEL:
        return std::make_unique<BuiltInBot>(entrant.level);
    case Entrant::Kind::RANDOM:
        return std::make_unique<BuiltInBot>(std::nullopt);
    default:
        return std::make_unique<ProgramBot>(entrant, limits, keepsErrors);
    }
}

} // namespace connectx
