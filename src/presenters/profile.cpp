// The questions about one person: who they are, and their picture, colour and extra help.
#include "presenters/people.hpp"
#include "text/colours.hpp"
#include "text/game.hpp"
#include "text/history.hpp"
#include "text/people.hpp"
#include "text/practice.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

Seat seatOf(const command::AskProfile& asked) {
    return asked.beside && People::ownerOf(*asked.beside, Seat::ONE) != asked.who ? Seat::TWO : Seat::ONE;
}

effect::ProfileQuestion profileQuestion(const Session& session, const command::AskProfile& asked) {
    const Profile profile = session.people.profileOf(asked.who);
    const Seat seat = seatOf(asked);
    effect::ProfileQuestion question{text::nameOf(asked.who), seat};
    const auto choice = [&](const std::string& id, std::string label, auto Profile::*part, auto value,
                            bool isChosen) {
        Profile changed = profile;
        changed.*part = value;
        return Action{id, std::move(label), command::ChangeProfile{asked, changed}, choiceLook(isChosen)};
    };
    const Dye shown =
        asked.beside ? session.people.dyesOf(*asked.beside)[seat] : profile.dye.value_or(USUAL_DYES.one);
    for (int index = 0; index < DYE_COUNT; ++index) {
        const auto dye = static_cast<Dye>(index);
        question.colours.push_back(
            choice("dye-" + std::to_string(index), text::nameOf(dye), &Profile::dye, dye, dye == shown));
    }
    if (!asked.beside || asked.beside->isPerson(seat)) {
        question.help = {choice("help-off", text::OFF(), &Profile::isHelped, false, !profile.isHelped),
                         choice("help-on", text::ON(), &Profile::isHelped, true, profile.isHelped)};
    }
    const auto* name = std::get_if<std::string>(&asked.who);
    for (int index = 0; name != nullptr && index < PORTRAIT_COUNT; ++index) {
        question.portraits.push_back(choice("portrait-" + std::to_string(index), text::PORTRAITS.at(index)(),
                                            &Profile::portrait, index, index == profile.portrait)
                                         .with(iconOf(Profile{index})));
    }
    if (name != nullptr && !asked.beside) {
        question.changes = {{"rename", text::RENAME(), command::AskNewName{*name}},
                            {"merge", text::MERGE(), command::AskWithWhom{*name}, Look::PLAIN,
                             session.people.names().size() > 1},
                            {"delete", text::DELETE_GAME(), command::Reassign{*name, std::nullopt}}};
    }
    return question;
}

/// Whoever takes the other seat's colour gives them their own.
void changeProfile(People& people, const command::ChangeProfile& wanted) {
    if (const std::optional<Lineup>& lineup = wanted.whose.beside) {
        const Seat seat = seatOf(wanted.whose);
        const PerSeat<Dye> shown = people.dyesOf(*lineup);
        const Contestant neighbour = People::ownerOf(*lineup, other(seat));
        if (Profile theirs = people.profileOf(neighbour);
            theirs.dye && wanted.profile.dye == shown[other(seat)] &&
            wanted.profile.isHelped == people.profileOf(wanted.whose.who).isHelped &&
            wanted.profile.portrait == people.profileOf(wanted.whose.who).portrait) {
            theirs.dye = shown[seat];
            people.change(neighbour, theirs);
        }
    }
    people.change(wanted.whose.who, wanted.profile);
}

} // namespace

bool applyToPeople(Session& session, const Command& command) {
    using namespace command;
    return command.handle([&](const AskProfile& asked) { session.emit(profileQuestion(session, asked)); },
                          [&](const ChangeProfile& wanted) {
                              changeProfile(session.people, wanted);
                              session.emit(profileQuestion(session, wanted.whose));
                          },
                          [&](const AskNewPerson& asked) {
                              session.emit(effect::TextQuestion{text::SOMEONE_NEW(), text::NAME(),
                                                                text::DONE(), "",
                                                                [asked](const std::string& name) {
                                                                    return AddPerson{name, asked};
                                                                }});
                          },
                          [&](const AddPerson& wanted) {
                              if (personNamed(wanted.name).empty()) {
                                  session.apply(wanted.asked);
                                  session.warn(text::NAME_NEEDED());
                              } else if (addPerson(session, wanted)) {
                                  session.apply(wanted.asked.then(personNamed(wanted.name)));
                              }
                          });
}

bool addPerson(Session& session, const command::AddPerson& wanted) {
    const std::optional<std::string> known =
        wanted.isSure ? std::nullopt : session.people.lookalikeOf(wanted.name);
    if (!known) {
        session.people.add(wanted.name);
        return true;
    }
    session.emit(effect::Choice{
        text::IS_THAT(*known),
        {{"same-person", *known, wanted.asked.then(*known), Look::PRIMARY, true,
          iconOf(session.people.profileOf(*known))},
         {"someone-new", text::SOMEONE_NEW(), command::AddPerson{wanted.name, wanted.asked, true}}},
        "same-person"});
    return false;
}

Actions personChoices(const Session& session, std::vector<std::string> names, const std::string& chosen,
                      const std::function<Command(const std::string&)>& commandFor) {
    constexpr std::size_t MOST_OFFERED = 40;
    names.resize(std::min(names.size(), MOST_OFFERED));
    Actions choices;
    for (const std::string& name : names) {
        choices.push_back({"person-" + std::to_string(choices.size() + 1),
                           name.empty() ? text::GUEST() : name, commandFor(name), choiceLook(name == chosen),
                           true, name.empty() ? Icon::PERSON : iconOf(session.people.profileOf(name))});
    }
    choices.push_back({"someone-new", text::SOMEONE_NEW(), command::AskNewPerson{commandFor}, Look::CHOICE});
    return choices;
}

Icon portraitIn(const People& people, const Lineup& lineup, Seat seat) {
    if (const std::optional<Level> level = levelOf(lineup.occupants[seat])) {
        return iconOf(*level);
    }
    const Contestant owner = People::ownerOf(lineup, seat);
    return std::holds_alternative<std::string>(owner) ? iconOf(people.profileOf(owner)) : Icon::NONE;
}

} // namespace connectx
