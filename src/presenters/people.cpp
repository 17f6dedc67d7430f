// Lists people, and renames, merges and deletes them. profile.cpp has the questions about one of them.
#include "presenters/people.hpp"

#include "text/faults.hpp"
#include "text/game.hpp"
#include "text/history.hpp"
#include "text/people.hpp"
#include "text/practice.hpp"
#include "text/window.hpp"

namespace connectx {

PeoplePresenter::PeoplePresenter(Session& owner) : Presenter(owner) {
    load();
}

void PeoplePresenter::load() {
    names = session.people.names();
    standings = session.records.standings();
}

bool PeoplePresenter::apply(const Command& command) {
    using namespace command;
    return command.handle(
        [&](const Rename& added) {
            load();
            session.apply(AskProfile{added.name});
        },
        [&](const AskNewName& asked) {
            session.emit(effect::TextQuestion{text::RENAME(), text::NAME(), text::DONE(), asked.name,
                                              [from = asked.name](const std::string& to) {
                                                  return Reassign{from, personNamed(to)};
                                              }});
        },
        [&](const AskWithWhom& asked) {
            std::vector<std::string> others = names;
            std::erase(others, asked.name);
            Actions choices = personChoices(session, others, "", [&](const std::string& to) {
                return Reassign{asked.name, to};
            });
            choices.pop_back(); // someone new
            session.emit(effect::Choice{text::MERGE_WITH_WHOM(asked.name), choices});
        },
        [&](const Reassign& wanted) { reassign(wanted); });
}

void PeoplePresenter::reassign(const command::Reassign& wanted) {
    const std::string& from = wanted.from;
    if (wanted.to == "") {
        apply(command::AskNewName{from});
        session.warn(text::NAME_NEEDED());
        return;
    }
    if (wanted.to == from) {
        return;
    }
    if (!wanted.isSure && !wanted.to) {
        session.emit(effect::Choice{text::ASK_TO_DELETE_PERSON(from),
                                    {{"delete", text::DELETE_GAME(), command::Reassign{from, {}, true}}}});
        return;
    }
    const std::string to =
        session.people.lookalikeOf(wanted.to.value_or("")).value_or(wanted.to.value_or(""));
    if (!wanted.isSure && to != from && std::ranges::count(names, to) > 0) {
        session.emit(effect::Choice{text::ASK_TO_MERGE(from, to),
                                    {{"merge", text::MERGE(), command::Reassign{from, to, true}}}});
        return;
    }
    if (const std::optional<StorageFault> fault = session.people.reassign(from, wanted.to)) {
        session.warn(text::notSaving(*fault));
    }
    session.lastSetup = setupIn(session.records.settings());
    load();
    session.emit(effect::Refocus{});
}

View PeoplePresenter::view() const {
    PeopleView view{names.empty() ? text::NO_PEOPLE() : ""};
    for (const std::string& name : names) {
        const std::string number = std::to_string(view.cards.size() + 1);
        const Ladder ladder = Ladder::of(name, standings);
        PeopleView::Card card{name, iconOf(session.people.profileOf(name))};
        for (const Level level : LEVELS) {
            const std::string standing = standingOn(ladder, level);
            const std::string title = text::choiceName(Computer{level});
            card.ladder.push_back({iconOf(level), ladder.rungs.at(static_cast<int>(level)),
                                   standing.empty() ? title : text::SIDE_BY_SIDE(title, standing)});
        }
        if (const std::optional<Level> next = ladder.next()) {
            card.actions.push_back(challenge("challenge-" + number, name, *next, session.lastSetup.rules));
        }
        card.actions.push_back({"edit-" + number, text::EDIT_PERSON(), command::AskProfile{name}});
        view.cards.push_back(std::move(card));
    }
    const auto added = [](const std::string& name) { return command::Rename{name}; };
    view.actions = {{"someone-new", text::SOMEONE_NEW(), command::AskNewPerson{added},
                     names.empty() ? Look::PRIMARY : Look::PLAIN, true, Icon::PERSON}};
    return view;
}

std::string standingOn(const Ladder& ladder, Level level) {
    if (const Ladder::Rung rung = ladder.rungs.at(static_cast<int>(level)); rung != Ladder::Rung::UNBEATEN) {
        return rung == Ladder::Rung::BEATEN ? text::BEATEN() : text::BEATEN_WITH_HELP();
    }
    return ladder.next() == level ? text::TRY_NEXT() : "";
}

Action challenge(std::string id, const std::string& name, Level level, const Rules& rules) {
    return Action{std::move(id), text::NEXT_LEVEL(text::choiceName(Computer{level})),
                  command::StartWith{{rules, {name, ""}, {std::nullopt, level}}}}
        .with(iconOf(level));
}

} // namespace connectx
