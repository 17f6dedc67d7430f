// Opens activities, stored games and pasted texts.
#include "presenters/navigation.hpp"

#include "base/strings.hpp"
#include "presenters/editor.hpp"
#include "presenters/exercise.hpp"
#include "presenters/history.hpp"
#include "presenters/people.hpp"
#include "presenters/play.hpp"
#include "presenters/practice.hpp"
#include "presenters/setup.hpp"
#include "records/backup.hpp"
#include "text/game.hpp"
#include "text/input.hpp"
#include "text/opening.hpp"
#include "text/window.hpp"

namespace connectx {
namespace {

struct SettingsPresenter final : Presenter {
    using Presenter::Presenter;
    [[nodiscard]] View view() const override { return SettingsView{}; }
};

void openText(Session& session, const command::OpenText& wanted) {
    try {
        const Reading reading = readText(wanted.bytes, wanted.options);
        SavedMatch game = gameFrom(reading, wanted.lineup, session.records.now());
        game.match.swapRule =
            std::max(game.match.swapRule, wanted.hasSwapRule ? SwapRule::ON : SwapRule::OFF);
        if (reading.header) {
            session.show<PlayPresenter>(session.records.amend(game));
        } else {
            session.show<PlayPresenter>(game.match);
        }
        if (reading.yellowStarted) {
            session.tell(text::STARTER_IS_FIRST());
        }
    } catch (const StarterOpen& open) {
        Actions answers;
        for (const Side& side : open.sides) {
            command::OpenText settled = wanted;
            settled.options.first = side.name;
            answers.push_back({"side-" + std::to_string(answers.size() + 1), text::nameOf(side), settled});
        }
        session.emit(effect::Choice{text::WHO_STARTED(), answers});
    } catch (const InputError& error) {
        session.warn(text::CANNOT_OPEN_GAME(text::describe(error)));
    }
}

effect::SeatsQuestion seatsQuestion(const command::AskSeats& asked) {
    const Lineup lineup = asked.seats.lineup();
    Match match = Match::from(lineup, asked.position);
    match.inventedMoves = asked.startingDiscs;
    match.marks.analysis = true;
    effect::SeatsQuestion question{text::status(lineup, asked.position),
                                   {},
                                   {},
                                   {"start", text::START_GAME(), command::StartMatch{match}, Look::PRIMARY}};
    for (const Seat seat : SEATS) {
        question.names[seat] = text::nameOf(lineup, seat);
        const auto offer = [&](std::optional<Level> level) {
            command::AskSeats changed = asked;
            changed.seats.levels[seat] = level;
            question.choices[seat].push_back(
                {std::string(wordFor(level)) + '-' + std::to_string(numberOf(seat)),
                 text::choiceName(occupantOf(level)), changed,
                 choiceLook(level == asked.seats.levels[seat])});
        };
        offer(std::nullopt);
        std::ranges::for_each(ALL_LEVELS, offer);
    }
    return question;
}

/// From a lesson or a puzzle it returns to the Practice beneath.
void showPractice(Session& session) {
    if (session.topAs<ExercisePresenter>() != nullptr) {
        session.close();
    }
    if (session.topAs<PracticePresenter>() == nullptr) {
        session.visit<PracticePresenter>();
    }
}

void showEditor(Session& session) {
    const auto* activity = session.topAs<BoardPresenter>();
    if (activity != nullptr && !activity->board().checkAids()) {
        session.visit<EditorPresenter>(activity->board().match().lineup, activity->board().shown());
    } else {
        session.visit<EditorPresenter>(Lineup(), Game(session.lastSetup.rules));
    }
}

} // namespace

void navigate(Session& session, const Command& command) {
    using namespace command;
    if (applyToPeople(session, command)) {
        return;
    }
    command.handle(
        [&](Back) {
            if (session.top().canLeave()) {
                session.close();
            }
        },
        [&](Quit) { session.emit(effect::Quit{}); }, [&](ShowSetup) { session.show<SetupPresenter>(); },
        [&](ShowPractice) { showPractice(session); }, [&](ShowHistory) { session.visit<HistoryPresenter>(); },
        [&](ShowSettings) { session.visit<SettingsPresenter>(); }, [&](ShowEditor) { showEditor(session); },
        [&](const StartMatch& start) { session.show<PlayPresenter>(start.match); },
        [&](const StartWith& start) {
            session.lastSetup = start.setup;
            session.show<SetupPresenter>().apply(Start{});
        },
        [&](ShowPeople) {
            session.show<SetupPresenter>();
            session.visit<PeoplePresenter>();
        },
        [&](const Resume& resume) {
            if (resume.saved.match.link.empty()) {
                session.show<PlayPresenter>(resume.saved);
            } else {
                session.emit(effect::Join{resume.saved.match.link});
            }
        },
        [&](const OpenText& wanted) {
            isBackup(wanted.bytes) ? openBackup(session, wanted.bytes) : openText(session, wanted);
        },
        [&](const OpenBackup& wanted) { openBackup(session, wanted.bytes); },
        [&](const AskSeats& asked) { session.emit(seatsQuestion(asked)); });
}

SavedMatch gameFrom(const Reading& reading, Lineup lineup, std::int64_t now) {
    const GameHeader header = reading.header.value_or(GameHeader());
    for (const Seat seat : SEATS) {
        if (reading.header && lineup.isPerson(seat)) {
            // A level that this version does not know becomes a person with that name.
            const std::string& level = header.levels.at(numberOf(seat) - 1);
            lineup.occupants[seat] = occupantOf(levelNamed(lowerCase(level)),
                                                level.empty() ? header.names.at(numberOf(seat) - 1) : level);
        }
    }
    lineup.starter = reading.header ? SEATS.at(header.starter) : lineup.starter;
    Match match = Match::from(lineup, reading.game, header.swapped.has_value());
    match.swapRule = header.swapped == true ? SwapRule::USED : match.swapRule;
    match.inventedMoves = reading.startingDiscs();
    match.stopped =
        Outcome::stored(header.ending, header.loser ? std::optional(SEATS.at(*header.loser)) : std::nullopt);
    match.marks.openedFinished = match.isFinished();
    return {{}, header.date.value_or(now), match, header.study};
}

} // namespace connectx
