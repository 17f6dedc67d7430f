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

/// A game has five columns. Those of the game before the one on the board have the prefix "last_".
void addGame(Database::Values& values, const std::array<const char*, 5>& names, const Match& match) {
    const std::optional<Seat> loser = match.stopped.value_or(Outcome{}).loser();
    values.insert(values.end(), {{names[0], numberOf(match.lineup.starter)},
                                 {names[1], moveString(match.game.moves())},
                                 {names[2], static_cast<int>(match.swapRule)},
                                 {names[3], match.stopped ? match.stopped->word() : ""},
                                 {names[4], loser ? numberOf(*loser) : 0}});
}

void readGame(Match& match, const Row& row, const std::string& prefix) {
    match.lineup.starter = seatIn(row, prefix + "starter");
    match.game = readMoveString(row.text(prefix + "moves"), match.game.rules());
    match.swapRule =
        static_cast<SwapRule>(numberIn(row, prefix + "swap", 0, match.game.moveCount() > 0 ? 2 : 1));
    const std::string ending = row.text(prefix + "ending");
    const bool hasLoser = !ending.empty() && row.number(prefix + "ended_by") != 0;
    match.stopped =
        Outcome::stored(ending, hasLoser ? std::optional(seatIn(row, prefix + "ended_by")) : std::nullopt);
    requireSound(!match.stopped || (match.stopped->reason != Outcome::Reason::OTHER && !match.game.isOver()));
}

GameState boardIn(const Row& row) {
    const std::string word = row.text("opponent");
    const std::optional<Level> level = levelNamed(word);
    requireSound(word == "friend" || word == "screen" || (level && level <= Level::HARD));
    try {
        const Rules rules(numberIn(row, "row_count"), numberIn(row, "column_count"),
                          numberIn(row, "win_length"));
        GameState state =
            GameState::newGame({rules, word == "friend" ? Occupant(Distant{}) : occupantOf(level)});
        readGame(state.match, row, "");
        if (row.number("last_starter") != 0) {
            readGame(state.lastGame.emplace(Match{{}, Game(rules)}), row, "last_");
        }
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
            offer TEXT NOT NULL, offered_by INTEGER NOT NULL, declined INTEGER NOT NULL,
            settled INTEGER NOT NULL, freed TEXT NOT NULL, swap INTEGER NOT NULL,
            initial INTEGER NOT NULL, increment INTEGER NOT NULL, left1 INTEGER NOT NULL, left2 INTEGER NOT NULL,
            run INTEGER NOT NULL, since INTEGER NOT NULL,
            last_starter INTEGER NOT NULL, last_moves TEXT NOT NULL, last_swap INTEGER NOT NULL,
            last_ending TEXT NOT NULL, last_ended_by INTEGER NOT NULL) WITHOUT ROWID)",
         "CREATE TABLE runs (run INTEGER PRIMARY KEY, changed_at INTEGER NOT NULL, uptime INTEGER NOT NULL)",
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
            ifnull(json_extract(state, '$.offer.declined'), 0),
            json_extract(state, '$.number') > (json_extract(state, '$.starter') = 1),
            '', 0, 0, 0, 0, 0, 0, 0, 0, '', 0, '', 0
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
    const Clocks clocks = game.state.clocks.value_or(Clocks{});
    Database::Values values{
        {"code", code},
        {"now", now},
        {"holder1", game.holders.one},
        {"holder2", game.holders.two},
        {"name1", typedName(occupants.one)},
        {"name2", typedName(occupants.two)},
        {"opponent", opponent},
        {"rows", rules.rows()},
        {"columns", rules.columns()},
        {"win", rules.winLength()},
        {"round", game.state.round},
        {"number", game.state.number},
        {"wins1", match.earlierGames.wins.one},
        {"wins2", match.earlierGames.wins.two},
        {"ties", match.earlierGames.ties},
        {"offer", offer ? (offer->kind == Offer::Kind::REMATCH ? "rematch" : "take-back") : ""},
        {"offeredBy", offer ? numberOf(offer->from) : 0},
        {"declined", offer && offer->declined ? 1 : 0},
        {"settled", game.state.isSettled ? 1 : 0},
        {"freed", game.freed},
        {"initial", clocks.control.initial},
        {"increment", clocks.control.increment},
        {"left1", clocks.left.one},
        {"left2", clocks.left.two},
        {"run", game.run},
        {"since", game.since},
        {"hasLast", game.state.lastGame ? 1 : 0}};
    addGame(values, {"starter", "moves", "swap", "ending", "endedBy"}, match);
    addGame(values, {"lastStarter", "lastMoves", "lastSwap", "lastEnding", "lastEndedBy"},
            game.state.lastGame.value_or(Match{{}, Game(rules)}));
    database.run(R"(REPLACE INTO games VALUES (:code, :now, :holder1, :holder2, :name1, :name2, :opponent,
        :rows, :columns, :win, :starter, :moves, :round, :number, :wins1, :wins2, :ties, :ending, :endedBy,
        :offer, :offeredBy, :declined, :settled, :freed, :swap, :initial, :increment, :left1, :left2,
        :run, :since, :hasLast * :lastStarter, :lastMoves, :lastSwap, :lastEnding, :lastEndedBy))",
                 values);
}

StoredGame readStoredGame(const Row& row) {
    StoredGame game{boardIn(row),
                    {row.text("holder1"), row.text("holder2")},
                    row.text("freed"),
                    row.number("run"),
                    row.number("since")};
    requireSound(game.since >= 0);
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
    state.isSettled = row.number("settled") != 0;
    if (row.number("initial") != 0) {
        state.clocks = {{numberIn(row, "initial"), numberIn(row, "increment")},
                        {numberIn(row, "left1"), numberIn(row, "left2")}};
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
