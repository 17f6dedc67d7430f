// What every activity is: commands in, a view and effects out. It owns its state and its tasks, so leaving it
// cancels them.
#pragma once

#include "presenters/view.hpp"

namespace connectx {

class Session;

class Presenter {
public:
    explicit Presenter(Session& owner) : session(owner) {}
    virtual ~Presenter() = default;
    Presenter(const Presenter&) = delete;
    Presenter& operator=(const Presenter&) = delete;

    /// Returns false for a command that is not its own.
    virtual bool apply(const Command& /*command*/) { return false; }

    [[nodiscard]] virtual View view() const = 0;

    /// The clock has moved on, or answers have come. Only the presenter on top is told.
    virtual void advance() {}

    /// Comes before advance(), and to covered presenters too: for news that cannot wait. It must not open or
    /// close any.
    virtual void keepUp() {}

    /// The presenter over this one has closed.
    virtual void uncover() {}

    /// Whether command::Back may close it and return to the presenter beneath.
    [[nodiscard]] virtual bool canLeave() const { return true; }

    /// Whether something is being animated; and when advance() next has something to do.
    [[nodiscard]] virtual bool isMoving() const { return false; }
    [[nodiscard]] virtual std::optional<double> nextChange() const { return std::nullopt; }

    /// The match that the window's title is about, if any.
    [[nodiscard]] virtual const Match* titledMatch() const { return nullptr; }

    /// Whose colours the discs have.
    [[nodiscard]] virtual Lineup lineup() const {
        return titledMatch() != nullptr ? titledMatch()->lineup : Lineup();
    }

protected:
    Session& session;
};

/// The first of two moments, where nothing means never.
[[nodiscard]] inline std::optional<double> earlier(std::optional<double> one, std::optional<double> other) {
    return !one || (other && *other < *one) ? other : one;
}

} // namespace connectx
