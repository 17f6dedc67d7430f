// connectx-cli play: the game as questions and answers.
#include "presenters/play.hpp"
#include "base/strings.hpp"
#include "bots/seats.hpp"
#include "cli/commands.hpp"
#include "cli/play_distant.hpp"
#include "cli/play_lines.hpp"
#include "cli/questions.hpp"
#include "presenters/navigation.hpp"
#include "system/books.hpp"
#include "system/clock.hpp"
#include "system/distant_flags.hpp"
#include "system/languages.hpp"
#include "text/game.hpp"
#include "text/usage.hpp"

#include <iostream>
#include <set>

namespace connectx {
namespace {

std::string levelWords() {
    std::string words;
    for (const Level level : ALL_LEVELS) {
        words += (words.empty() ? "" : ", ") + std::string(wordFor(level));
    }
    return words;
}

/// Shows a PlayPresenter's view as lines, and turns answers into its commands.
class TerminalGame {
public:
    TerminalGame(Questions& player, ToldArchive& storage, std::uint64_t seed)
        : questions(player), archive(storage),
          session(archive, worker, TERMINAL_PREFERENCES, [seed]() mutable { return seed++; }) {}

    /// Ends only by throwing Quit, or an error.
    [[noreturn]] void run(const Match& first) {
        session.apply(command::StartMatch{first});
        while (true) {
            archive.report();
            printPosition(match());
            archive.tidy();
            if (match().outcome()) {
                finishGame();
            } else if (match().lineup.waitsForOther(match().game)) {
                letComputerMove();
            } else {
                takeTurn();
            }
        }
    }

private:
    [[nodiscard]] const Match& match() const { return *session.top().titledMatch(); }
    [[nodiscard]] BoardView view() const { return std::get<BoardView>(session.view()); }

    /// The session's clock moves only here, so a script never waits for it.
    void advanceTo(double time) {
        session.advance(time);
        for (const Effect& effect : session.takeEffects()) {
            if (const auto* notice = std::get_if<effect::Notice>(&effect);
                notice != nullptr && notice->isWarning && !notice->text.empty()) {
                std::cerr << notice->text << '\n';
            } else if (const auto* report = std::get_if<effect::BotReport>(&effect)) {
                std::cerr << report->cause << '\n';
            }
        }
    }

    /// Throws `Error` if the engine fails.
    template <class Error>
    BoardView awaitEngine() {
        std::cout.flush();
        worker.finish();
        advanceTo(session.now());
        BoardView shown = view();
        if (!shown.failures.empty()) {
            throw Error(shown.failures.front().cause);
        }
        return shown;
    }

    void giveHint() {
        // A script cannot ask for more after reading, so it gets the whole hint.
        obey(session, command::AskHint{questions.isWatched() ? HintStep::WHAT : HintStep::WHY});
        const HintCard hint = awaitEngine<BadAnswer>().hint.value();
        std::cout << text::HINT_LINE(hint.words.headline) << '\n';
        for (const std::string& sentence : hint.words.sentences) {
            std::cout << sentence << '\n';
        }
        for (const std::string& definition : hint.words.definitions) {
            std::cout << (defined.insert(definition).second ? definition + '\n' : "");
        }
        if (!hint.more.empty()) {
            std::cout << text::MORE_OF_HINT() << '\n';
        }
    }

    /// Carries out `answer` if it is undo, redo or hint.
    bool takeWord(const std::string& answer) {
        if (answer == "hint") {
            giveHint();
        } else if (answer == "undo" || answer == "redo") {
            obey(session, answer == "undo" ? Command(command::Undo{}) : command::Redo{});
        } else {
            return false;
        }
        return true;
    }

    void takeTurn() {
        questions.ask(askForColumn(match()), [&](const std::string& answer) {
            if (answer == "resign") {
                obey(session, command::Ask{request::Resign{}});
            } else if (answer == "swap") {
                obey(session, command::Ask{request::Swap{}});
            } else if (answer == "explain") {
                throw BadAnswer(text::EXPLAIN_AFTER_GAME());
            } else if (!takeWord(answer)) {
                obey(session, command::Drop{columnIn(answer, match().game.rules())});
            }
        });
    }

    void letComputerMove() {
        const double shownAt = steadySeconds() - session.now();
        const std::string name = text::nameOf(match().lineup, match().seatToMove());
        if (!view().isThinking) { // undo pauses two computers, and here nobody could let them go on
            session.apply(command::TogglePause{});
        }
        const int before = match().turnCount();
        const bool maySwap = match().maySwap();
        awaitEngine<std::runtime_error>();
        while (match().turnCount() == before) {
            if (match().outcome()) { // a bot has forfeited
                return;
            }
            const double due = session.top().nextChange().value();
            sleepFor(questions.isWatched() ? shownAt + due - steadySeconds() : 0);
            advanceTo(due);
        }
        std::cout << (maySwap && match().isSwapped()
                          ? text::SWAPPED(name)
                          : text::PLAYS_COLUMN(name, match().game.moves().back() + 1))
                  << '\n';
    }

    void finishGame() {
        if (const std::optional<Seat> winner = match().outcome()->winner;
            winner && match().lineup.isPerson(other(*winner))) {
            std::cout << text::OFFER_TO_EXPLAIN() << '\n';
        }
        if (wouldMasterStart(match())) {
            std::cout << text::OFFER_TO_START() << '\n';
        }
        std::cout << text::OFFER_OPPONENTS(levelWords()) << '\n';
        for (bool isAnswered = false; !isAnswered;) {
            questions.ask(text::ASK_PLAY_AGAIN(), [&](const std::string& answer) {
                isAnswered = answer != "explain";
                if (isAnswered) {
                    goOn(answer);
                } else {
                    Solver solver(shippedBook);
                    printStory(storyOf(solver, match()));
                }
            });
        }
    }

    void goOn(const std::string& answer) {
        Lineup lineup = match().lineup;
        if (answer == "y" || answer == "yes" || (answer == "first" && wouldMasterStart(match()))) {
            const Seat opener = match().opener();
            obey(session, command::Ask{request::PlayAgain{answer == "first" ? opener : other(opener)}});
        } else if (answer == "n" || answer == "no") {
            throw Quit{};
        } else if (levelNamed(answer) || answer == wordFor(std::nullopt)) {
            const bool keepsFirst = lineup.isPerson(Seat::ONE) || !lineup.isPerson(Seat::TWO);
            lineup.occupants[keepsFirst ? Seat::TWO : Seat::ONE] = occupantOf(levelNamed(answer));
            obey(session, command::StartMatch{Match::from({lineup.occupants}, Game(match().game.rules()),
                                                          match().swapRule != SwapRule::OFF)});
        } else if (!takeWord(answer)) {
            throw BadAnswer(text::NOT_YES_OR_NO(inQuotes(answer)));
        }
    }

    Questions& questions;
    ToldArchive& archive;
    Worker worker{shippedBook};
    Session session;
    /// A term is explained only once.
    std::set<std::string> defined;
};

Match firstMatch(const Flags& flags, Questions& questions) {
    const Lineup lineup = lineupIn(flags, BotErrors::PASSED_ON);
    const std::optional<std::string> moves = flags.text("--moves");
    if (moves && !moves->empty()) {
        Match match = gameFrom(readText(*moves, flags.readOptions()), lineup).match;
        match.swapRule = std::max(match.swapRule, flags.has("--swap") ? SwapRule::ON : SwapRule::OFF);
        return match;
    }
    return Match::from(lineup, Game(moves ? flags.rules() : questions.askRules(flags.readOptions())),
                       flags.has("--swap"));
}

int play(const Flags& flags) {
    const std::uint64_t seed = flags.seed();
    useLanguage(languageIn(flags).value_or(systemLanguage()));
    if (const std::optional<net::Destination> destination = destinationIn(flags)) {
        playAtADistance(*destination, flags.text("--name").value_or(""));
        return STATUS_OK;
    }
    Questions questions;
    try {
        const Match match = firstMatch(flags, questions);
        ToldArchive archive;
        questions.help = text::HOW_TO_PLAY_HERE(match.game.rules().winLength(), levelWords());
        std::cout << text::HOW_TO_TYPE(text::describe(match.game.rules())) << '\n';
        TerminalGame(questions, archive, seed).run(match);
    } catch (const Quit&) {
        return STATUS_OK;
    }
}

} // namespace

Program playCommand() {
    std::vector<Flag> flags{whoFlag(Seat::ONE), whoFlag(Seat::TWO),
                            seedFlag(),         {"--moves", "MOVES", text::FLAG_MOVES()},
                            firstFlag(),        languageFlag()};
    std::ranges::move(distantFlags(), std::back_inserter(flags));
    return {"play", text::ABOUT_PLAY(), withTimeLimitFlags(flags), play};
}

} // namespace connectx
