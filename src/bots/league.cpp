// The schedule of a league, and the threads that play it.
#include "bots/league.hpp"

#include "engine/book.hpp"
#include "engine/dice.hpp"
#include "engine/tactics.hpp"

#include <cmath>
#include <future>
#include <list>
#include <set>

namespace connectx {
namespace {

/// Bots wait for their next game, since starting one can take longer than playing it. Each holds processes
/// and three descriptors.
constexpr std::size_t MOST_WAITING_BOTS = 100;

/// As short as still lets them differ: the repeated games of deterministic bots would narrow the margins and
/// tell nothing new. Nobody can win at once after any of them.
std::vector<Game> randomOpenings(const Rules& rules, int count, Random& random) {
    const int discs = std::clamp<int>(std::ceil(std::log(4.0 * count) / std::log(rules.columns())), 2, 8);
    const Shape<Word128> shape(rules);
    const Book keys(rules);
    std::set<Word128> seen;
    std::vector<Game> openings;
    for (int tries = 1; std::ssize(openings) < count; ++tries) {
        Game game(rules);
        for (std::vector<int> safe; game.moveCount() < discs && !(safe = Tactics(game).safe).empty();) {
            game.play(anyOf(safe, random));
        }
        if (game.moveCount() == discs &&
            (seen.insert(keys.keyOf(shape.positionOf(game))).second || tries > 50)) {
            openings.push_back(game);
            tries = 0;
        }
    }
    return openings;
}

class Tournament {
public:
    explicit Tournament(const League& planned) : league(planned) {
        Random random(league.seed);
        openings = randomOpenings(league.rules, (league.gamesPerPair + 1) / 2, random);
        firstSeed = random();
        for (std::size_t one = 0; one < league.entrants.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                // With an odd number of games one side starts more, so that is shared out.
                pairs.push_back((one + other) % 2 == 1 ? std::array{other, one} : std::array{one, other});
            }
        }
    }

    /// Each bot may take a moment to end, so they do it together.
    ~Tournament() {
        std::list<std::future<void>> endings;
        for (Waiting& idle : waiting) {
            endings.push_back(
                std::async(std::launch::async | std::launch::deferred, [&] { idle.bot.reset(); }));
        }
    }

    /// One job's share.
    void work() {
        try {
            for (std::size_t number = 0; !isStopped && (number = begun++) < league.gameCount();) {
                LeagueGame played = play(number);
                const std::lock_guard lock(mutex);
                finished.emplace(number, std::move(played));
                ++finishedCount;
            }
        } catch (const OutOfBudget&) {
            return;
        } catch (...) {
            isStopped = true;
            throw;
        }
    }

    std::optional<LeagueGame> takeNext() {
        const std::lock_guard lock(mutex);
        auto node = finished.extract(taken);
        taken += node ? 1 : 0;
        return node ? std::optional(std::move(node.mapped())) : std::nullopt;
    }

    std::atomic<bool> isStopped = false;
    std::atomic<std::size_t> finishedCount = 0;

private:
    struct Waiting {
        std::size_t entrant;
        std::unique_ptr<Bot> bot;
    };

    std::unique_ptr<Bot> borrow(std::size_t entrant) {
        const std::lock_guard lock(mutex);
        const auto found = std::ranges::find(waiting, entrant, &Waiting::entrant);
        if (found == waiting.end()) {
            return makeBot(league.entrants[entrant], league.limits);
        }
        std::unique_ptr<Bot> bot = std::move(found->bot);
        waiting.erase(found);
        return bot;
    }

    void giveBack(std::size_t entrant, std::unique_ptr<Bot> bot) {
        std::unique_ptr<Bot> longestWaiting; // ends once the lock is released
        const std::lock_guard lock(mutex);
        waiting.push_front({entrant, std::move(bot)});
        if (waiting.size() > MOST_WAITING_BOTS) {
            longestWaiting = std::move(waiting.back().bot);
            waiting.pop_back();
        }
    }

    LeagueGame play(std::size_t number) {
        const std::size_t round = number % league.gamesPerPair;
        const auto& pair = pairs[number / league.gamesPerPair];
        LeagueGame played{pair[round % 2], pair[1 - round % 2], openings[round / 2]};
        std::array bots{borrow(played.first), borrow(played.second)};
        Random seeds(firstSeed + number);
        for (const std::unique_ptr<Bot>& bot : bots) {
            bot->beginGame(seeds());
        }
        const Budget stop{.shouldStop = [this] { return isStopped.load(); }};
        while (!played.game.isOver() && !played.forfeit) {
            const BotReply reply = bots[played.game.moveCount() % 2]->move(played.game, stop);
            if (const int* column = std::get_if<int>(&reply)) {
                played.game.play(*column);
            } else {
                played.forfeit = std::get<Forfeit>(reply);
            }
        }
        giveBack(played.first, std::move(bots[0]));
        giveBack(played.second, std::move(bots[1]));
        return played;
    }

    const League& league;
    std::vector<Game> openings;
    std::vector<std::array<std::size_t, 2>> pairs;
    std::uint64_t firstSeed = 0;
    std::atomic<std::size_t> begun = 0;

    std::mutex mutex;
    /// The most recently used comes first.
    std::list<Waiting> waiting;
    std::map<std::size_t, LeagueGame> finished;
    std::size_t taken = 0;
};

} // namespace

void playLeague(const League& league, const std::function<void(const LeagueGame&)>& onGame,
                const std::function<bool(std::size_t)>& goesOn) {
    Tournament tournament(league);
    std::list<std::future<void>> jobs;
    try {
        while (jobs.size() < std::min<std::size_t>(league.jobs, league.gameCount())) {
            jobs.push_back(std::async(std::launch::async, &Tournament::work, &tournament));
        }
        while (!jobs.empty()) {
            if (jobs.front().wait_for(std::chrono::milliseconds(50)) == std::future_status::ready) {
                jobs.front().get();
                jobs.pop_front();
            }
            while (const std::optional<LeagueGame> played = tournament.takeNext()) {
                onGame(*played);
            }
            if (!goesOn(tournament.finishedCount)) {
                tournament.isStopped = true;
            }
        }
    } catch (...) {
        tournament.isStopped = true; // the jobs are waited for on the way out
        throw;
    }
}

} // namespace connectx
