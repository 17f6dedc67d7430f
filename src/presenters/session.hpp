// One run of ConnectX, as every front end drives it:
//
//     Session session(records, worker, preferences, seeds);
//     session.apply(command::ShowSetup{});   // and so on, for each key, tap or typed line
//     session.advance(seconds);              // when the worker has an answer, or at nextChange()
//     carryOut(session.takeEffects());
//     draw(session.view());
//
// It holds the stack of open activities, and what they all use.
#pragma once

#include "players/questions.hpp"
#include "players/worker.hpp"
#include "presenters/effects.hpp"
#include "presenters/presenter.hpp"

namespace connectx {

class Session {
public:
    /// `seeds` gives a random seed for each match and each run of puzzles. Open a first activity before
    /// calling view(), advance() or title().
    Session(Records& storage, Worker& engine, Preferences preferences, std::function<std::uint64_t()> seeds);

    void apply(const Command& command);

    /// Moves the clock on, and takes in the engine's answers. Times are seconds from any fixed moment.
    void advance(double time);

    /// Only moves the clock on, for commands that come before the next advance().
    void setClock(double time) { clock = time; }

    [[nodiscard]] View view() const { return top().view(); }
    [[nodiscard]] std::vector<Effect> takeEffects() { return std::exchange(effects, {}); }

    /// Scripts read the title, so it is English unless the user has chosen a language.
    [[nodiscard]] std::string title(bool isTranslated) const;

    /// The warning to show while nothing is being saved; otherwise empty.
    [[nodiscard]] std::string storageWarning() const;

    [[nodiscard]] const Preferences& preferences() const { return chosen; }
    void change(const Preferences& changed);

    /// The colours of the two who are on show.
    [[nodiscard]] PerSeat<Dye> dyes() const { return people.dyesOf(top().lineup()); }

    [[nodiscard]] double now() const { return clock; }
    [[nodiscard]] Presenter& top() const { return *stack.back(); }

    /// Null if it is of another kind.
    template <class Kind>
    [[nodiscard]] Kind* topAs() const {
        return dynamic_cast<Kind*>(&top());
    }

    // The rest is for presenters, and for a front end's first activity.

    /// Leaves every activity for a new one.
    template <class Kind, class... Arguments>
    Kind& show(Arguments&&... arguments) {
        closeDownTo(0);
        return open<Kind>(std::forward<Arguments>(arguments)...);
    }

    /// Covers the activity on top, which keeps its state until close().
    template <class Kind, class... Arguments>
    Kind& open(Arguments&&... arguments) {
        return static_cast<Kind&>(push(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...)));
    }

    /// The same, but it takes the place of another one that was opened with visit().
    template <class Kind, class... Arguments>
    Kind& visit(Arguments&&... arguments) {
        closeDownTo(stack.size() - (visiting ? 1 : 0));
        Kind& opened = open<Kind>(std::forward<Arguments>(arguments)...);
        visiting = true;
        return opened;
    }

    void close();

    void emit(Effect effect) { effects.push_back(std::move(effect)); }
    void tell(std::string sentence) { emit(effect::Notice{std::move(sentence)}); }
    void warn(std::string sentence) { emit(effect::Notice{std::move(sentence), true}); }

    Records& records;
    Worker& worker;
    People people;
    std::function<std::uint64_t()> nextSeed;
    /// The choices that the setup screen opens with.
    Setup lastSetup;
    /// Set by the front end while a dialog hides the board. The computer's disc waits meanwhile.
    bool isCovered = false;
    /// The least time between a person's move and the computer's, which also waits for a disc to land.
    double replySeconds = SECONDS_BEFORE_REPLY;

private:
    Presenter& push(std::unique_ptr<Presenter> opened);
    void closeDownTo(std::size_t count);

    Preferences chosen;
    double clock = 0;
    std::vector<Effect> effects;
    bool visiting = false;
    std::vector<std::unique_ptr<Presenter>> stack;
    /// A presenter may close itself, so it is destroyed only once its call has returned.
    std::vector<std::unique_ptr<Presenter>> closed;
};

} // namespace connectx
