// The columns of a server's games. docs/storage.md describes them.
#include "net/server/stored_game.hpp"

#include "notation/record.hpp"

namespace connectx::net {
namespace {

/// Small enough that adding to it cannot overflow an int.
constexpr int MAX_STORED_COUNT = 1'000'000'000;

void requireSound(bool condition) {
    if (!condition) {
        throw DatabaseError({StorageFault::Cause::DAMAGED});
    }
}

int numberIn(const Row& row, const std::string& column, int low = 0, int high = MAX_STORED_COUNT) {
    const std::int64_t number = row.number(column);
    requireSound(number >= low && number <= high);
    return static_cast<int>(number);
}

Seat seatIn(const Row& row, const std::string& column) {
    return SEATS[numberIn(row, column, 1, 2) - 1];
}

GameState boardIn(const Row& row) {
    const std::string word = row.text("opponent");
    const std::optional<Level> level = levelNamed(word);
    requireSound(word == "friend" || word == "screen" || (level && level <= Level::HARD));
    try {
        const Rules rules(numberIn(row, "row_count"), numberIn(row, "column_count"),
                          numberIn(row, "win_length"));
        GameState state = GameState::newGame(
            rules, word == "friend" ? Occupant(Distant{}) : occupantOf(level), seatIn(row, "starter"));
        state.match.game = readMoveString(row.text("moves"), rules);
        return state;
    } catch (const std::invalid_argument&) {
    } catch (const InputError&) {
    }
    throw DatabaseError({StorageFault::Cause::DAMAGED});
}

} // namespace

// A released step never changes. Format 1 kept the protocol's state message, whose score includes the game on
// the board. A row of it that is too damaged to have every field is left out.
Migrations serverFormats() {
    static const std::vector<MigrationStep> STEPS{
        {"CREATE TABLE games (code TEXT PRIMARY KEY, changed_at INTEGER NOT NULL, "
         "holder1 TEXT NOT NULL, holder2 TEXT NOT NULL, state TEXT NOT NULL)"},
        {"ALTER TABLE games RENAME TO messages",
         R"(CREATE TABLE games (code TEXT PRIMARY KEY, changed_at INTEGER NOT NULL,
            holder1 TEXT NOT NULL, holder2 TEXT NOT NULL, name1 TEXT NOT NULL, name2 TEXT NOT NULL,
            opponent TEXT NOT NULL, row_count INTEGER NOT NULL, column_count INTEGER NOT NULL,
            win_length INTEGER NOT NULL, starter INTEGER NOT NULL, moves TEXT NOT NULL,
            round INTEGER NOT NULL, number INTEGER NOT NULL,
            wins1 INTEGER NOT NULL, wins2 INTEGER NOT NULL, ties INTEGER NOT NULL,
            ending TEXT NOT NULL, ended_by INTEGER NOT NULL,
            offer TEXT NOT NULL, offered_by INTEGER NOT NULL, declined INTEGER NOT NULL) WITHOUT ROWID)",
         R"(INSERT OR IGNORE INTO games SELECT code, changed_at, holder1, holder2,
            json_extract(state, '$.seats[0].name'), json_extract(state, '$.seats[1].name'),
            json_extract(state, '$.opponent'), json_extract(state, '$.rows'), json_extract(state, '$.columns'),
            json_extract(state, '$.win'), json_extract(state, '$.starter'),
            (SELECT ifnull(group_concat(substr('123456789T', json_extract(value, '$[0]') + 1, 1), ''), '-')
             FROM json_each(state, '$.discs')),
            json_extract(state, '$.round'), json_extract(state, '$.number'),
            json_extract(state, '$.seats[0].wins') - (winner IS 1),
            json_extract(state, '$.seats[1].wins') - (winner IS 2),
            json_extract(state, '$.ties') - (reason IS 'full-board'),
            iif(reason = 'resignation', reason, ''), iif(reason = 'resignation', 3 - winner, 0),
            ifnull(json_extract(state, '$.offer.what'), ''), ifnull(json_extract(state, '$.offer.seat'), 0),
            ifnull(json_extract(state, '$.offer.declined'), 0)
            FROM (SELECT *, json_extract(state, '$.outcome.reason') AS reason,
                  json_extract(state, '$.outcome.winner') AS winner FROM messages WHERE json_valid(state)))",
         "DROP TABLE messages"}};
    return STEPS;
}

void writeStoredGame(Database& database, const std::string& code, const StoredGame& game, std::int64_t now) {
    const Match& match = game.state.match;
    const PerSeat<Occupant>& occupants = match.lineup.occupants;
    const Rules& rules = match.game.rules();
    const std::optional<Offer>& offer = game.state.offer;
    const std::optional<Level> level = levelOf(occupants.two);
    const std::string opponent(level ? wordFor(level) : (match.lineup.hasTwoPeople() ? "screen" : "friend"));
    database.run("REPLACE INTO games VALUES (:code, :now, :holder1, :holder2, :name1, :name2, :opponent, "
                 ":rows, :columns, "
                 ":win, :starter, :moves, :round, :number, :wins1, :wins2, :ties, :ending, :endedBy, :offer, "
                 ":offeredBy, "
                 ":declined)",
                 {{"code", code},
                  {"now", now},
                  {"holder1", game.holders.one},
                  {"holder2", game.holders.two},
                  {"name1", typedName(occupants.one)},
                  {"name2", typedName(occupants.two)},
                  {"opponent", opponent},
                  {"rows", rules.rows()},
                  {"columns", rules.columns()},
                  {"win", rules.winLength()},
                  {"starter", numberOf(match.lineup.starter)},
                  {"moves", moveString(match.game.moves())},
                  {"round", game.state.round},
                  {"number", game.state.number},
                  {"wins1", match.earlierGames.wins.one},
                  {"wins2", match.earlierGames.wins.two},
                  {"ties", match.earlierGames.ties},
                  {"ending", match.resigned ? "resignation" : ""},
                  {"endedBy", match.resigned ? numberOf(*match.resigned) : 0},
                  {"offer", offer ? (offer->kind == Offer::Kind::REMATCH ? "rematch" : "take-back") : ""},
                  {"offeredBy", offer ? numberOf(offer->from) : 0},
                  {"declined", offer && offer->declined ? 1 : 0}});
}

StoredGame readStoredGame(const Row& row) {
    StoredGame game{boardIn(row), {row.text("holder1"), row.text("holder2")}};
    GameState& state = game.state;
    state.awaitsGuest = state.awaitsGuest && game.holders.two.empty();
    state.round = numberIn(row, "round", 1);
    state.number = numberIn(row, "number");
    state.match.earlierGames = {{numberIn(row, "wins1"), numberIn(row, "wins2")}, numberIn(row, "ties")};
    for (const Seat seat : SEATS) {
        const std::string name = row.text(seat == Seat::ONE ? "name1" : "name2");
        requireSound(fitsAsName(name));
        state.rename(seat, name);
    }
    if (const std::string ending = row.text("ending"); !ending.empty()) {
        requireSound(ending == "resignation");
        state.match.resigned = seatIn(row, "ended_by");
    }
    if (const std::string offer = row.text("offer"); !offer.empty()) {
        requireSound(offer == "rematch" || offer == "take-back");
        state.offer = Offer{offer == "rematch" ? Offer::Kind::REMATCH : Offer::Kind::TAKE_BACK,
                            seatIn(row, "offered_by"), row.number("declined") != 0};
    }
    requireSound(state.isConsistent());
    return game;
}

} // namespace connectx::net
