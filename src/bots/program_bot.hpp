// A command or a Kaggle submission as a bot: what it is asked, its clock, and when it forfeits.
#pragma once

#include "bots/child.hpp"
#include "bots/entrant.hpp"

namespace connectx {

/// The program runs from its first move until it forfeits or is interrupted, through any number of games.
class ProgramBot final : public Bot {
public:
    ProgramBot(Entrant who, TimeLimits allowed, bool keepingErrors);
    ~ProgramBot() override;

    void beginGame(std::uint64_t seed) override;

    /// Also throws std::runtime_error, if the system cannot start a process.
    [[nodiscard]] BotReply move(const Game& game, const Budget& stop) override;

private:
    [[nodiscard]] bool isKaggle() const { return entrant.kind == Entrant::Kind::KAGGLE; }
    void start(const Rules& wanted);
    [[nodiscard]] std::string question(const Game& game) const;

    /// Whether the program has printed more than blanks since its last answer.
    [[nodiscard]] bool hasSpokenUnasked();

    /// Moves the program's next line into `answer`, and takes the time that this needs from `seconds`.
    [[nodiscard]] std::optional<Forfeit::Cause> awaitLine(double& seconds, const Budget& stop);
    [[nodiscard]] std::variant<int, Forfeit::Cause> ask(const Game& game, const Budget& stop);

    Entrant entrant;
    TimeLimits limits;
    bool keepsErrors;
    std::optional<Child> child;
    /// Those that `child` was started with.
    Rules rules;
    double bank;
    std::uint64_t gameSeed = 0;
    std::string answer;
};

} // namespace connectx
