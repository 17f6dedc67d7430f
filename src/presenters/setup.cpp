// Keeps the choices, and starts the game.
#include "presenters/setup.hpp"

#include "presenters/people.hpp"
#include "presenters/play.hpp"
#include "records/game_fields.hpp"
#include "text/game.hpp"
#include "text/invitation.hpp"
#include "text/people.hpp"
#include "text/window.hpp"

namespace connectx {

SetupPresenter::SetupPresenter(Session& owner, bool atLaunch) : Presenter(owner), draft(session.lastSetup) {
    uncover();
    suggestsContinuing = atLaunch && resumable && !resumable->match.outcome();
}

void SetupPresenter::uncover() {
    draft = session.lastSetup;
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
                          [&](AskWhoPlays asked) { askWhoPlays(asked.seat); },
                          [&](const ChooseOccupant& choice) { choose(choice.seat, choice.who); },
                          [&](const ChoosePerson& choice) {
                              draft.names[choice.seat] = choice.name;
                              choose(choice.seat, Person{});
                              if (choice.starts) {
                                  start();
                              }
                          },
                          [&](Start) { start(); });
}

void SetupPresenter::choose(Seat seat, const Occupant& who) {
    if (const std::optional<SeatedBot> bot = botOf(who); bot && !bot->make) {
        session.emit(effect::BotQuestion{seat});
        return;
    }
    Setup changed = draft;
    // A friend is invited by a person, and never by the computer.
    invites =
        seat == Seat::TWO ? std::holds_alternative<Distant>(who) : invites && !levelOf(who) && !botOf(who);
    changed.bots[seat] = botOf(who);
    changed.bots.one = invites ? std::nullopt : changed.bots.one;
    changed.levels[seat] = levelOf(who);
    changed.levels.one = invites ? std::nullopt : changed.levels.one;
    change(changed);
}

void SetupPresenter::askWhoPlays(Seat seat) {
    const Lineup seated = lineup();
    const auto isIn = [&](Seat place, const std::string& name) {
        return People::ownerOf(seated, place) == Contestant(name);
    };
    const auto seats = [seat](const std::string& name) { return command::ChoosePerson{seat, name}; };
    std::vector<std::string> names = session.people.names();
    std::erase_if(names, [&](const std::string& name) { return isIn(other(seat), name); });
    effect::WhoQuestion question{
        personChoices(session, names, seated.isPerson(seat) ? personNamed(draft.names[seat]) : "", seats)};
    question.people.push_back({"people", text::PEOPLE(), command::ShowPeople{}, Look::CHOICE});

    const auto offer = [&](const Occupant& who, Icon icon) -> effect::WhoQuestion::Option& {
        const Occupant& present = seated.occupants[seat];
        const bool isChosen = who.index() == present.index() && levelOf(who) == levelOf(present);
        const std::string id(std::holds_alternative<Distant>(who) ? "friend" : whoWordFor(who));
        question.suggested = isChosen ? id : question.suggested;
        return question.options.emplace_back(effect::WhoQuestion::Option{
            {id, text::choiceName(who), command::ChooseOccupant{seat, who}, choiceLook(isChosen), true, icon},
            text::choiceSummary(who)});
    };
    offer(Person{}, Icon::PERSON);
    if (seat == Seat::TWO) { // whoever invites is Player 1
        offer(Distant{}, Icon::LINK);
    }
    const Ladder ladder = Ladder::of(contestantIn(seated, other(seat)), session.records.standings());
    for (const Level level : ALL_LEVELS) {
        effect::WhoQuestion::Option& option = offer(Computer{level}, iconOf(level));
        if (level != Level::ADAPTIVE && seated.isPerson(other(seat))) {
            option.standing = standingOn(ladder, level);
            option.isBeaten = ladder.rungs.at(static_cast<int>(level)) != Ladder::Rung::UNBEATEN;
        }
    }
    offer(SeatedBot{}, Icon::BOT);
    session.emit(question);
}

void SetupPresenter::start() {
    for (const Seat seat : SEATS) {
        const auto goOn = [seat](const std::string& name) { return command::ChoosePerson{seat, name, true}; };
        if (lineup().isPerson(seat) && !addPerson(session, {draft.names[seat], {goOn}})) {
            return;
        }
    }
    session.records.saveSettings(settingsFor(draft));
    if (invites) {
        session.emit(effect::Invite{draft});
    } else {
        session.show<PlayPresenter>(Match::from(lineup(), Game(draft.rules), draft.hasSwapRule));
    }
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
    for (const Seat seat : SEATS) {
        const Icon portrait =
            botOf(shown.lineup.occupants[seat]) ? Icon::BOT : portraitIn(session.people, shown.lineup, seat);
        shown.portraits[seat] =
            portrait != Icon::NONE ? portrait : (shown.lineup.isDistant(seat) ? Icon::LINK : Icon::PERSON);
    }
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
