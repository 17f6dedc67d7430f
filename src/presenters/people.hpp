// The list of people with their ladders, and the questions about a person that any activity can ask.
#pragma once

#include "presenters/session.hpp"

namespace connectx {

class PeoplePresenter final : public Presenter {
public:
    explicit PeoplePresenter(Session& owner);

    bool apply(const Command& command) override;
    [[nodiscard]] View view() const override;

private:
    void load();
    void reassign(const command::Reassign& wanted);

    std::vector<std::string> names;
    std::vector<Standing> standings;
};

/// Takes the commands about a profile or a new person. Returns false for any other.
bool applyToPeople(Session& session, const Command& command);

/// Makes the name a person and returns true, unless it first asks whether they are someone with nearly that
/// name.
[[nodiscard]] bool addPerson(Session& session, const command::AddPerson& wanted);

/// A choice with a picture for each of those people, as far as a dialog has room, and one for someone new.
[[nodiscard]] Actions personChoices(const Session& session, std::vector<std::string> names,
                                    const std::string& chosen,
                                    const std::function<Command(const std::string&)>& commandFor);

/// A level's face or a named person's picture.
[[nodiscard]] Icon portraitIn(const People& people, const Lineup& lineup, Seat seat);

/// That the level is beaten, or is the one to try next. Otherwise empty.
[[nodiscard]] std::string standingOn(const Ladder& ladder, Level level);

/// A game against that level, which the person starts.
[[nodiscard]] Action challenge(std::string id, const std::string& name, Level level, const Rules& rules);

} // namespace connectx
