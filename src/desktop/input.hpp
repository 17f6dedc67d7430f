// Turns SDL's key, pointer and pad events into keys and commands for the screens, or passes them to the
// widgets.
#pragma once

#include "desktop/platform/pads.hpp"
#include "desktop/platform/window.hpp"
#include "desktop/stage/stage.hpp"
#include "desktop/ui/ui.hpp"

#include <functional>
#include <optional>

namespace connectx {

class Input {
public:
    /// `settleWidgets` runs the widgets until they have taken in what they were given.
    Input(const Window& source, Ui& widgets, Stage& target, std::function<void()> settleWidgets);

    void handle(const SDL_Event& event);
    void handle(const PadPress& press);

private:
    void onPad(const PadPress& press);
    void onKey(const SDL_Keysym& key, bool repeated);
    void onText(std::string_view typed);
    void onComposing(std::string_view unfinished);

    /// Text that comes for a focused field starts its editing. Null if no field has the focus.
    TextEdit* editForText();
    void onMotion(const SDL_MouseMotionEvent& motion);
    void onButton(const SDL_MouseButtonEvent& button);
    void route(Key key, bool repeated);
    void routeToBoard(Key key);
    void drop(int column);
    void placePointer(Point place);
    void noteRestingPointer();
    /// Null if there is no board, or a dialog shields it.
    [[nodiscard]] const BoardView* liveBoard() const;
    [[nodiscard]] std::optional<int> columnAt(Point place) const;

    const Window& window;
    Ui& ui;
    Stage& stage;
    std::function<void()> settle;

    bool pressed = false;
    /// What was on screen at the first click of a double click.
    Stage::Changes clickedOn;
    std::optional<int> clickedColumn;
    /// Where the pointer lay on the desktop when the window last appeared or moved under it.
    std::optional<Point> restingAt;
};

} // namespace connectx
