// A session with no front end: its records are in memory, and its clock and its engine move only when the
// test says so. It needs nothing but the portable core.
#pragma once

#include "presenters/actions.hpp"
#include "presenters/board_presenter.hpp"
#include "records/memory_records.hpp"

namespace connectx::test {

class Driver {
public:
    /// It starts on the setup screen.
    explicit Driver(Solver::BookSource books = {}, Worker::Mode mode = Worker::Mode::SLICES);

    /// A new game from the position after those moves.
    void start(std::string_view moves, const Lineup& lineup = {}, const Rules& rules = {});
    /// Ends the session and starts another with the same records, by continuing its last game.
    void relaunch();

    void apply(const Command& command);
    /// Drops a disc in each of these columns, as a record names them.
    void drop(std::string_view columns);
    /// Takes the action with that id, from the open question if there is one. Throws if it is not on offer.
    void act(const std::string& id);
    [[nodiscard]] bool offers(const std::string& id) const;
    /// Answers the open text question.
    void answer(const std::string& text);

    /// Lets time pass. The engine does nothing.
    void wait(double seconds = 0);
    /// Lets the engine finish, and then time pass, until the engine has no more to do.
    void settle(double seconds = 0);

    template <class Kind>
    [[nodiscard]] Kind view() const {
        return std::get<Kind>(session->view());
    }
    [[nodiscard]] BoardView board() const { return view<BoardView>(); }
    template <class Kind>
    [[nodiscard]] Kind panel() const {
        return std::get<Kind>(board().panel);
    }
    /// Throws if it is of another kind.
    template <class Kind>
    [[nodiscard]] Kind& top() const {
        return dynamic_cast<Kind&>(session->top());
    }
    /// The moves of the game on the board, and those of the position on show.
    [[nodiscard]] std::string moves() const;
    [[nodiscard]] std::string shownMoves() const;
    /// The records of the stored games, newest first.
    [[nodiscard]] std::vector<std::string> history();

    /// The records' clock, in seconds since 1970.
    std::int64_t date = 1'800'000'000;
    MemoryRecords records{[this] { return date; }};
    Worker worker;
    std::optional<Session> session;
    std::string notice;
    std::vector<Sound> sounds;
    std::optional<Effect> question;

private:
    void takeEffects();
    [[nodiscard]] Actions actions() const;
};

} // namespace connectx::test
