// Practice: the course, the puzzles, training, and one player's progress.
#pragma once

#include "players/practice_questions.hpp"
#include "presenters/session.hpp"
#include "records/pupil.hpp"

namespace connectx {

/// It lies over whatever was on show, so a game in progress waits as it is.
class PracticePresenter final : public Presenter {
public:
    explicit PracticePresenter(Session& owner);

    bool apply(const Command& command) override;
    [[nodiscard]] View view() const override;
    void keepUp() override;
    void uncover() override;

private:
    void choosePupil(const std::string& name);
    void askWho();
    void askTheme();
    /// The commands of the Training tab. It and that tab are in practice_training.cpp.
    bool train(const Command& command);
    [[nodiscard]] PracticeView::Training trainingTab() const;
    [[nodiscard]] int finishLength() const { return chosenLength.value_or(pupil->progress().finishLength()); }
    [[nodiscard]] bool isSearching() const { return !unsearched.empty(); }

    // These are in practice_view.cpp.
    [[nodiscard]] PracticeView::Course courseTab(std::string& suggested) const;
    [[nodiscard]] PracticeView::Puzzles puzzlesTab() const;
    [[nodiscard]] PracticeView::Standing progressTab() const;

    std::shared_ptr<Pupil> pupil;
    PracticeTab tab = PracticeTab::COURSE;
    Rules rules;
    std::optional<Idea> theme;
    std::optional<int> chosenLength;
    /// The position of the tree that is chosen, if it is not the start.
    std::optional<Game> branch;

    /// The player's games are searched for mistakes one by one, from the front.
    std::vector<Pupil::Played> unsearched;
    Task<std::vector<OwnMistake>> search;
    std::vector<Game> due;
};

} // namespace connectx
