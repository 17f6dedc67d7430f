// Keeps the choices, and starts the game.
#include "presenters/setup.hpp"

#include "presenters/play.hpp"
#include "text/invitation.hpp"
#include "text/window.hpp"

namespace connectx {

SetupPresenter::SetupPresenter(Session& owner, bool atLaunch) : Presenter(owner), draft(session.lastSetup) {
    uncover();
    suggestsContinuing = atLaunch && resumable && !resumable->match.outcome();
}

void SetupPresenter::uncover() {
    resumable = session.records.current ? session.records.current : session.records.newest();
    suggestsContinuing = false;
}

bool SetupPresenter::apply(const Command& command) {
    using namespace command;
    Setup changed = draft;
    return command.handle([&](const ChangeSetup& wanted) { change(wanted.setup); },
                          [&](const ChooseRules& choice) {
                              changed.rules = choice.rules;
                              change(changed);
                          },
                          [&](const ChooseOccupant& choice) {
                              // A friend is invited by a person, and never by the computer.
                              invites = choice.seat == Seat::TWO ? std::holds_alternative<Distant>(choice.who)
                                                                 : invites && !levelOf(choice.who);
                              changed.levels[choice.seat] = levelOf(choice.who);
                              changed.levels.one = invites ? std::nullopt : changed.levels.one;
                              change(changed);
                          },
                          [&](Start) {
                              session.records.saveSettings(settingsFor(draft));
                              if (invites) {
                                  session.emit(effect::Invite{draft});
                              } else {
                                  session.show<PlayPresenter>(
                                      Match::from(lineup(), Game(draft.rules), draft.hasSwapRule));
                              }
                          });
}

void SetupPresenter::change(const Setup& changed) {
    session.lastSetup = draft = changed;
    session.records.saveSettings(settingsFor(draft));
    suggestsContinuing = false;
}

Lineup SetupPresenter::lineup() const {
    Lineup chosen = draft.lineup();
    if (invites) {
        chosen.occupants.two = Distant{};
    }
    return chosen;
}

View SetupPresenter::view() const {
    SetupView shown{draft, lineup()};
    shown.suggested = suggestsContinuing ? "continue" : "start";
    if (resumable) {
        shown.resumable = resumable->match;
        shown.actions.push_back(Action{"continue", text::CONTINUE(), command::Resume{*resumable},
                                       suggestsContinuing ? Look::PRIMARY : Look::PLAIN}
                                    .with(Icon::REDO));
    }
    shown.actions.push_back(Action{"start", invites ? text::INVITE() : text::START_GAME(), command::Start{},
                                   suggestsContinuing ? Look::PLAIN : Look::PRIMARY}
                                .with(Icon::PLAY));
    return shown;
}

} // namespace connectx
