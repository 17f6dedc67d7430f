// Translates between the store's rows and the game's types.
#include "play/archive.hpp"

#include "notation/text.hpp"

#include <algorithm>
#include <chrono>

namespace connectx {
namespace {

StoredSeat storedSeat(const Seat& seat) {
    return {seat.name, std::string(wordFor(seat.who))};
}

Seat seatOf(const StoredSeat& stored) {
    return {stored.name, levelNamed(stored.who)};
}

SavedMatch matchOf(const StoredGame& stored) {
    const Setup setup{
        stored.game.rules(), {seatOf(stored.seats[0]), seatOf(stored.seats[1])}, stored.starter};
    return {stored.key,
            stored.playedAt,
            {setup, stored.game, {stored.wins, stored.ties}, stored.marks, stored.openedMoves}};
}

} // namespace

std::int64_t secondsSince1970() {
    return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
}

Setup Archive::lastSetup() {
    Store::Settings values = store.settings();
    const auto number = [&](const char* name, int usual) {
        return parseInteger(values[name]).value_or(usual);
    };
    const Rules usual;
    return {Rules::nearest(number("rows", usual.rows()), number("columns", usual.columns()),
                           number("win", usual.winLength())),
            {seatOf({values["name1"], values["who1"]}), seatOf({values["name2"], values["who2"]})},
            number("starter", 0) == 1 ? 1 : 0};
}

void Archive::saveSetup(const Setup& setup) {
    store.saveSettings({{"rows", std::to_string(setup.rules.rows())},
                        {"columns", std::to_string(setup.rules.columns())},
                        {"win", std::to_string(setup.rules.winLength())},
                        {"name1", setup.seats[0].name},
                        {"who1", storedSeat(setup.seats[0]).who},
                        {"name2", setup.seats[1].name},
                        {"who2", storedSeat(setup.seats[1]).who},
                        {"starter", std::to_string(setup.starter)}});
}

GameKey Archive::save(GameKey key, const Match& match) {
    const Setup& setup = match.setup;
    return store.save({key,
                       clock(),
                       match.game,
                       {storedSeat(setup.seats[0]), storedSeat(setup.seats[1])},
                       setup.starter,
                       match.earlierGames.wins,
                       match.earlierGames.ties,
                       match.marks,
                       match.openedMoves});
}

std::optional<SavedMatch> Archive::newest() {
    const std::optional<StoredGame> stored = store.newest();
    return stored ? std::optional(matchOf(*stored)) : std::nullopt;
}

std::vector<SavedMatch> Archive::page(int skip, int limit) {
    std::vector<SavedMatch> matches;
    store.forEachGame(skip, limit, [&](const StoredGame& stored) { matches.push_back(matchOf(stored)); });
    return matches;
}

std::vector<Standing> Archive::standings() {
    std::map<std::pair<std::string, std::string>, Standing> byPlayers;
    for (const Tally& tally : store.tallies()) {
        const Setup setup{{}, {seatOf(tally.seats[0]), seatOf(tally.seats[1])}};
        for (int seat = 0; seat < SEAT_COUNT && (tally.marks & OPENED_FINISHED) == 0; ++seat) {
            if (setup.seats[seat].who && setup.hasPerson()) {
                continue; // a game against the computer is told from the person's side only
            }
            const std::pair players(describeSeat(setup, seat), describeSeat(setup, 1 - seat));
            Standing& standing = byPlayers[players];
            std::tie(standing.player, standing.opponent) = players;
            Results& results = (tally.marks & AIDS) != 0 ? standing.aided : standing.unaided;
            (!tally.winner ? results.ties : (tally.winner == seat ? results.wins : results.losses)) +=
                tally.games;
        }
    }
    std::vector<Standing> all;
    all.reserve(byPlayers.size());
    for (auto& [players, standing] : byPlayers) {
        all.push_back(std::move(standing));
    }
    std::stable_sort(all.begin(), all.end(), [](const Standing& left, const Standing& right) {
        return left.unaided.games() + left.aided.games() > right.unaided.games() + right.aided.games();
    });
    return all;
}

std::string Archive::warning() const {
    return store.file.problem().empty() ? "" : "Nothing is being saved: " + store.file.problem() + ".";
}

} // namespace connectx
