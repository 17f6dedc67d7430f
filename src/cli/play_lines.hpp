// What the terminal game prints and reads alike, at this screen and at a distance.
#pragma once

#include "presenters/session.hpp"
#include "presenters/story.hpp"
#include "store/archive.hpp"

namespace connectx {

/// The column, from 0, that an answer names. Throws BadAnswer.
[[nodiscard]] int columnIn(const std::string& answer, const Rules& rules);

/// The question at a person's turn.
[[nodiscard]] std::string askForColumn(const Match& match);

/// The preferences of a game in the terminal, which animates nothing and shows no aid unasked.
inline const Preferences TERMINAL_PREFERENCES{.pace = Pace::NONE};

/// Carries a command out, and returns its effects. Throws a refusal as BadAnswer.
std::vector<Effect> obey(Session& session, const Command& command);

void printStory(const Story& story);

/// The board, and under it whose turn it is, or the result and the score.
void printPosition(const Match& match);

/// The user's archive, whose troubles are told on standard error.
class ToldArchive : public Archive {
public:
    ToldArchive();
    ~ToldArchive() override;

    /// Tells what has changed since the last call.
    void report();

private:
    std::optional<StorageFault> reported;
};

} // namespace connectx
