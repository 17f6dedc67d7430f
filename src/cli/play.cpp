// connectx-cli play: the game as questions and answers.
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/play_distant.hpp"
#include "cli/play_lines.hpp"
#include "cli/questions.hpp"
#include "cli/story.hpp"
#include "players/table.hpp"
#include "store/game_text.hpp"
#include "store/recorder.hpp"
#include "store/skills.hpp"
#include "system/books.hpp"
#include "system/clock.hpp"
#include "system/distant_flags.hpp"
#include "system/languages.hpp"
#include "text/coach.hpp"
#include "text/faults.hpp"
#include "text/game.hpp"
#include "text/usage.hpp"

#include <iostream>
#include <iterator>

namespace connectx {
namespace {

std::string levelWords() {
    std::string words;
    for (const Level level : ALL_LEVELS) {
        words += (words.empty() ? "" : ", ") + std::string(wordFor(level));
    }
    return words;
}

/// One match: games between the same two players.
class TerminalMatch {
public:
    TerminalMatch(Questions& player, ToldArchive& storage, const Match& start, std::uint64_t seed)
        : questions(player), archive(storage), recorder(archive, start),
          table(start, worker, seed, std::bind_front(skillIn, std::ref(archive))) {
        table.addFollower([this](const auto& events, const Match& match) { recorder.follow(events, match); });
    }

    /// Returns the next match once another opponent is chosen. Throws Quit.
    Match run() {
        while (!next) {
            archive.report();
            printPosition(table.match());
            archive.tidy();
            if (table.match().outcome()) {
                finishGame();
            } else {
                takeTurn();
            }
        }
        return *next;
    }

private:
    void awaitEngine() {
        std::cout.flush();
        table.awaitEngine();
        if (const std::optional<BookError> error = worker.takeBookError()) {
            std::cerr << text::bookNotUsed(*error) << '\n';
        }
    }

    void ask(const Request& request) { heed(table.ask(request), table.game()); }

    void giveHint() {
        // A script cannot ask for more after reading, so it gets the whole hint.
        heed(table.askHint(table.game().moveCount(), questions.isWatched() ? HintStep::WHAT : HintStep::WHY),
             table.game());
        awaitEngine();
        if (const std::optional<JobFailure> failure = table.hint().failure()) {
            throw BadAnswer(text::describe(*failure));
        }
        const text::Commentary said =
            text::explain(table.hint().answer().value(), table.hintStep(), table.match().lineup);
        std::cout << text::HINT_LINE(said.headline) << '\n';
        glossary.meet(said, ++hints);
        for (const auto& lines : {said.sentences, glossary.definitionsAt(said, hints)}) {
            std::ranges::copy(lines, std::ostream_iterator<std::string>(std::cout, "\n"));
        }
        if (table.hintStep() != HintStep::WHY) {
            std::cout << text::MORE_OF_HINT() << '\n';
        }
    }

    /// Carries out `answer` if it is undo, redo or hint.
    bool obey(const std::string& answer) {
        if (answer == "hint") {
            giveHint();
        } else if (answer == "undo") {
            ask(request::Undo{});
        } else if (answer == "redo") {
            ask(request::Redo{});
        } else {
            return false;
        }
        return true;
    }

    void takeTurn() {
        const Match& match = table.match();
        const int columns = match.game.rules().columns();
        if (match.lineup.waitsForOther(match.game)) {
            letComputerMove();
            return;
        }
        questions.ask(text::ASK_COLUMN(columns), [&](const std::string& answer) {
            if (answer == "resign") {
                ask(request::Resign{});
            } else if (answer == "explain") {
                throw BadAnswer(text::EXPLAIN_AFTER_GAME());
            } else if (!obey(answer)) {
                ask(request::Drop{columnIn(answer, match.game.rules())});
            }
        });
    }

    void letComputerMove() {
        const double shownAt = steadySeconds();
        if (table.isPaused()) {
            table.setPaused(false);
        }
        awaitEngine();
        if (const std::optional<JobFailure> failure = table.computerMove().failure()) {
            throw std::runtime_error(text::describe(*failure));
        }
        if (questions.isWatched()) {
            sleepFor(table.moveDue(shownAt).value() - steadySeconds());
        }
        const std::string name = text::nameOf(table.match().lineup, table.match().seatToMove());
        table.playComputerMove();
        std::cout << text::PLAYS_COLUMN(name, table.game().moves().back() + 1) << '\n';
    }

    void finishGame() {
        const Match& match = table.match();
        if (const std::optional<Seat> winner = match.outcome()->winner;
            winner && match.lineup.isPerson(other(*winner))) {
            std::cout << text::OFFER_TO_EXPLAIN() << '\n';
        }
        std::cout << text::OFFER_OPPONENTS(levelWords()) << '\n';
        for (bool isAnswered = false; !isAnswered;) {
            questions.ask(text::ASK_PLAY_AGAIN(), [&](const std::string& answer) {
                isAnswered = answer != "explain";
                if (isAnswered) {
                    goOn(answer);
                } else {
                    Solver solver(shippedBook);
                    printStory(solver, match);
                }
            });
        }
    }

    void goOn(const std::string& answer) {
        if (answer == "y" || answer == "yes") {
            ask(request::PlayAgain{});
        } else if (answer == "n" || answer == "no") {
            throw Quit{};
        } else if (levelNamed(answer) || answer == wordFor(std::nullopt)) {
            Lineup lineup{table.match().lineup.occupants};
            const bool keepsFirst = lineup.isPerson(Seat::ONE) || !lineup.isPerson(Seat::TWO);
            lineup.occupants[keepsFirst ? Seat::TWO : Seat::ONE] = occupantOf(levelNamed(answer));
            next = Match::from(lineup, Game(table.game().rules()));
        } else if (!obey(answer)) {
            throw BadAnswer(text::NOT_YES_OR_NO(inQuotes(answer)));
        }
    }

    Questions& questions;
    ToldArchive& archive;
    Recorder recorder;
    Worker worker{shippedBook};
    Table table;
    text::Glossary glossary;
    int hints = 0;
    std::optional<Match> next;
};

Match firstMatch(const Flags& flags, Questions& questions) {
    const Lineup lineup = flags.lineup();
    const std::optional<std::string> moves = flags.text("--moves");
    if (moves && !moves->empty()) {
        return gameFrom(readText(*moves, flags.readOptions()), lineup).match;
    }
    return Match::from(lineup, Game(moves ? flags.rules() : questions.askRules(flags.readOptions())));
}

int play(const Flags& flags) {
    const std::uint64_t seed = flags.seed();
    useLanguage(languageIn(flags).value_or(systemLanguage()));
    if (const std::optional<net::Plan> plan = planIn(flags)) {
        playAtADistance(*plan, flags.text("--name").value_or(""));
        return STATUS_OK;
    }
    Questions questions;
    try {
        Match match = firstMatch(flags, questions);
        ToldArchive archive;
        questions.help = text::HOW_TO_PLAY_HERE(match.game.rules().winLength(), levelWords());
        std::cout << text::HOW_TO_TYPE(text::describe(match.game.rules())) << '\n';
        for (std::uint64_t count = 0;; ++count) {
            match = TerminalMatch(questions, archive, match, seed + count).run();
        }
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
    return {"play", text::ABOUT_PLAY(), flags, play};
}

} // namespace connectx
