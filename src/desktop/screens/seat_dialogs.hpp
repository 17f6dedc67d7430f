// The dialogs about a seat: who plays it, their profile, and their name for those with no keyboard.
#pragma once

#include "desktop/stage/stage.hpp"

namespace connectx {

class WhoDialog final : public Dialog {
public:
    WhoDialog(Stage& owner, effect::WhoQuestion asked)
        : Dialog(owner, "who", 600), question(std::move(asked)) {}

private:
    void drawContent(Ui& ui) override;
    void drawOption(Ui& ui, const effect::WhoQuestion::Option& option);

    effect::WhoQuestion question;
};

class ProfileDialog final : public Dialog {
public:
    ProfileDialog(Stage& owner, effect::ProfileQuestion asked)
        : Dialog(owner, "disc", 560), question(std::move(asked)) {}

    effect::ProfileQuestion question;

private:
    void drawContent(Ui& ui) override;
    void drawPictures(Ui& ui, const Actions& choices);
};

class NameDialog final : public Dialog {
public:
    using OnChange = std::function<void(const std::string&)>;

    NameDialog(Stage& owner, const std::string& name, OnChange report);

private:
    void drawContent(Ui& ui) override;

    /// A handler that makes this the name.
    [[nodiscard]] Handler spells(const std::u32string& name);

    std::u32string letters;
    OnChange onChange;
};

} // namespace connectx
