// Puzzles, one after another.
#pragma once

#include "presenters/exercise.hpp"

#include <chrono>

namespace connectx {

/// The day that it is where the player is.
[[nodiscard]] std::chrono::year_month_day localDay(std::int64_t seconds);

class PuzzlePresenter final : public ExercisePresenter {
public:
    /// Without end, near the player's rating.
    struct Rated {
        Rules rules;
        std::optional<Idea> theme = {};
    };
    struct Daily {
        std::chrono::year_month_day day;
    };
    /// At least one game, each cut off after the mistake to practise.
    struct OwnMistakes {
        std::vector<Game> games;
    };
    using Source = std::variant<Rated, Daily, OwnMistakes>;

    PuzzlePresenter(Session& owner, std::shared_ptr<Pupil> learner, Source from);

    bool apply(const Command& command) override;
    void advance() override;

private:
    void askForNext();
    void onFirstTry(bool solved) override;
    void next() override;
    [[nodiscard]] bool isLast() const;
    [[nodiscard]] std::string nextLabel() const override;
    void introduce(BoardView& view, ExercisePanel& panel) const override;

    Source source;
    std::shared_ptr<PuzzleMaker> maker;
    /// A rated puzzle is made while the one before it is being solved.
    PuzzleTask coming;
    /// The index of the game on show in OwnMistakes::games.
    std::size_t place = 0;
    int puzzleRating = 0;
    std::optional<int> ratingChange;
};

} // namespace connectx
