// A card in the middle of the window, which shields the screen beneath it from input.
#pragma once

#include "desktop/controls/key.hpp"
#include "desktop/ui/widgets.hpp"

namespace connectx {

class Stage;

class Dialog {
public:
    /// `width` is in design units.
    Dialog(Stage& owner, const char* name, float width) : stage(owner), id(name), cardWidth(width) {}
    virtual ~Dialog() = default;
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;

    void draw(Ui& ui);

    /// Returns false for a key that means nothing special here.
    virtual bool press(Key /*key*/) { return false; }

    /// A pad has pressed its text field.
    virtual void spell() {}

protected:
    virtual void drawContent(Ui& ui) = 0;

    /// A heading, with a Close button beside it.
    void drawHeader(Ui& ui, std::string_view heading);

    /// A handler that closes the dialog, and then does `action`.
    [[nodiscard]] Handler closes(const Handler& action = [] {}) const;
    [[nodiscard]] Button cancelButton() const;
    /// A button that closes the dialog, and then takes the action.
    [[nodiscard]] Button answerButton(const Action& answer) const;

    Stage& stage;

private:
    const char* id;
    float cardWidth;
};

} // namespace connectx
