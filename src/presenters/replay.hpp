// A finished game to step through, with no help: another game may be going on beneath it.
#pragma once

#include "presenters/play.hpp"
#include "text/game.hpp"
#include "text/speech.hpp"
#include "text/window.hpp"

namespace connectx {

class ReplayPresenter final : public PlayPresenter {
public:
    ReplayPresenter(Session& owner, const Match& finished)
        : PlayPresenter(owner, std::make_shared<BoardModel>(owner, finished, BoardModel::Aids::FORBIDDEN)) {}

    bool apply(const Command& command) override {
        using namespace command;
        const auto step = [&](int moves) { current->apply(LookAt{current->shownMoves() + moves}); };
        return command.handle([&](Undo) { step(-1); }, [&](Redo) { step(1); },
                              [&](LookAt look) { current->apply(look); },
                              [&](Read read) { PlayPresenter::apply(read); });
    }

    [[nodiscard]] View view() const override {
        BoardView shown = playView();
        auto& panel = std::get<PlayPanel>(shown.panel);
        panel.result.reset();
        panel.offer.reset();
        panel.presence = {text::ending(shown.match)};
        shown.aim = BoardView::Aim::NEVER;
        shown.actions = {
            {{"earlier", text::STEP_BACK(), command::Undo{}, Look::PLAIN, current->shownMoves() > 0,
              Icon::UNDO},
             {"later", text::STEP_ON(), command::Redo{}, Look::PLAIN, current->isLookingBack(), Icon::REDO}},
            {{"back", text::BACK(), command::Back{}, Look::PRIMARY}}};
        shown.suggested = "back";
        return shown;
    }

    [[nodiscard]] bool canLeave() const override { return true; }
};

} // namespace connectx
