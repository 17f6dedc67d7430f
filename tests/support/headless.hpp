// The whole window program inside the test, with no display and a clock that the test moves.
#pragma once

#include "desktop/app.hpp"
#include "desktop/board/parts.hpp"
#include "support/process.hpp"
#include "text/phrase.hpp"

namespace connectx::test {

class Headless {
public:
    /// Each flag is followed by its value: {"--moves", "44", "--fullscreen", ""}.
    explicit Headless(const Words& flags = {});

    /// The next test starts in English again.
    ~Headless() { text::translateWith({}); }

    void push(SDL_Event event);
    void key(SDL_Keycode code, Uint16 modifiers = KMOD_NONE, bool repeat = false);

    /// Presses a key for each character.
    void keys(const std::string& characters);
    void type(const std::string& text);
    void paste(const std::string& text);
    void clickAt(Point place, Uint8 clicks = 1);
    void click(const std::string& widget);

    /// Presses Tab until the widget has the focus.
    void reach(const std::string& widget);
    void resize(Point size);

    /// Lets time pass, and draws a frame.
    void wait(double seconds = 0.02);

    /// Lets time pass until `condition` holds. Throws if it never does.
    void await(const std::function<bool()>& condition, double secondsEach = 0.1);
    void awaitWidget(const std::string& widget);

    [[nodiscard]] Shell& stage() { return app->stage(); }

    /// These three throw if the screen is of another kind.
    template <class Kind>
    [[nodiscard]] const Kind& view() {
        return std::get<Kind>(stage().view());
    }
    [[nodiscard]] const BoardView& board() { return view<BoardView>(); }
    [[nodiscard]] bool showsResult() { return std::get<PlayPanel>(board().panel).result.has_value(); }
    /// Whether a review is on show, and has finished.
    [[nodiscard]] bool isReviewed() {
        return !std::get<StudyPanel>(board().panel).review.value().overview.value().progress;
    }
    [[nodiscard]] const Match& match() { return board().match; }
    [[nodiscard]] std::string moves();
    [[nodiscard]] std::string title() { return stage().title(); }
    [[nodiscard]] std::string notice() { return stage().notice ? stage().notice->text : ""; }
    [[nodiscard]] bool isMoving() { return stage().session.top().isMoving(); }
    [[nodiscard]] const std::string& focused() const { return app->focus().current(); }

    /// Ends the program and starts it again, with the same stored data.
    void relaunch(const Words& flags = {});

    TempFolder data;
    std::optional<App> app;
    double now = 0;
};

} // namespace connectx::test
