// A game's state as JSON: written with all that a client without rules needs, and read by replaying it.
#include "net/protocol/json.hpp"
#include "net/protocol/words.hpp"

namespace connectx::net::json {
namespace {

Value writeSeat(std::optional<Seat> seat) {
    return seat ? Value(numberOf(*seat)) : Value();
}

Value discsOf(const Match& match) {
    Value discs = Value::array();
    std::array<int, MAX_SIDE> heights{};
    int number = 0;
    for (const int column : match.game.moves()) {
        discs.push_back(std::array{column, heights[column]++, numberOf(match.lineup.seatOfMove(++number))});
    }
    return discs;
}

Value landingOf(const Board& board) {
    Value rows = Value::array();
    for (int column = 0; column < board.rules().columns(); ++column) {
        rows.push_back(board.hasRoom(column) ? Value(board.height(column)) : Value());
    }
    return rows;
}

Value turnOf(const Match& match) {
    return match.outcome() ? Value() : writeSeat(match.seatToMove());
}

Value outcomeOf(const Match& match, int version = PROTOCOL_VERSION) {
    const std::optional<Outcome> outcome = match.outcome();
    if (!outcome) {
        return {};
    }
    Value cells = Value::array();
    for (const Cell cell : match.game.winningCells()) {
        cells.push_back(std::array{cell.column, cell.row});
    }
    Value object{{"reason", words::of(words::OUTCOMES, outcome->reason)},
                 {"winner", writeSeat(outcome->winner)},
                 {"cells", cells}};
    if (version > FIRST_VERSION) {
        object["tie"] = !outcome->winner && outcome->hasResult();
    }
    return object;
}

Value swapOf(const Match& match) {
    return match.swapRule == SwapRule::OFF ? Value() : Value(words::of(words::SWAPS, match.swapRule));
}

Value choicesOf(const GameState& state, Seat seat, int version) {
    Value choices = Value::array();
    if (levelOf(state.match.lineup.occupants[seat])) {
        return choices;
    }
    int open = 0;
    while (state.match.game.check(open) == MoveResult::COLUMN_FULL) {
        ++open;
    }
    if (!state.check(seat, request::Drop{open})) {
        choices.push_back("drop");
    }
    for (const auto& [request, word] : words::REQUESTS) {
        if ((version > FIRST_VERSION || isInFirstVersion(request)) && !state.check(seat, request)) {
            choices.push_back(word);
        }
    }
    return choices;
}

/// A field that is missing, as the second version's are from the first's, is null.
const Value& fieldOf(const Value& object, const char* name) {
    static const Value NOTHING;
    return object.contains(name) ? object.at(name) : NOTHING;
}

/// An ending that this version does not know still has its winner, or is a tie, or has no result.
Outcome readOutcome(const Value& object) {
    using enum Outcome::Reason;
    const std::optional<Seat> winner =
        object.at("winner").is_null() ? std::nullopt : std::optional(readSeat(object.at("winner")));
    const Outcome::Reason reason = words::find(words::OUTCOMES, readText(object.at("reason")))
                                       .value_or(winner || object.value("tie", false) ? OTHER : CALLED_OFF);
    require(reason == OTHER || winner.has_value() == (reason != FULL_BOARD && reason != CALLED_OFF));
    return {reason, winner};
}

/// Adds the swap and the outcome to a match that has its discs.
void conclude(Match& match, const Value& object) {
    if (const Value& swap = fieldOf(object, "swap"); !swap.is_null()) {
        match.swapRule = required(words::find(words::SWAPS, readText(swap)));
    }
    require(!match.isSwapped() || match.game.moveCount() > 0);
    if (object.at("outcome").is_null()) {
        require(!match.game.isOver());
        return;
    }
    const Outcome told = readOutcome(object.at("outcome"));
    if (const std::optional<Outcome> shown = match.outcome()) {
        require(told == shown || told == Outcome{Outcome::Reason::OTHER, shown->winner});
    } else {
        require(told.reason != Outcome::Reason::LINE && told.reason != Outcome::Reason::FULL_BOARD);
        match.stopped = told;
    }
}

GameState replay(const Value& object) {
    Value creation = object;
    creation.erase("swap"); // in a state it is a word
    GameState state = GameState::newGame(readCreation(creation, PROTOCOL_VERSION));
    Match& match = state.match;
    for (const Value& disc : object.at("discs")) {
        require(match.game.play(readNumber(disc.at(0))) == MoveResult::PLAYED);
    }
    conclude(match, object);
    require(object.at("discs") == discsOf(match) && object.at("turn") == turnOf(match) &&
            object.at("landing") == landingOf(match.game.board()));
    return state;
}

Match readLastGame(const Value& object, const Rules& rules) {
    Match match{{{}, readSeat(object.at("starter"))}, Game(rules)};
    for (const Value& column : object.at("columns")) {
        require(match.game.play(readNumber(column)) == MoveResult::PLAYED);
    }
    conclude(match, object);
    return match;
}

/// What the second version adds to a state.
void addNewFields(Value& object, const GameState& state) {
    const Match& match = state.match;
    object["swap"] = swapOf(match);
    object["settled"] = state.isSettled;
    object["running"] = writeSeat(state.runningClock());
    Value& last = object["previous"];
    if (state.lastGame) {
        last = {{"starter", numberOf(state.lastGame->lineup.starter)},
                {"columns", state.lastGame->game.line()},
                {"swap", swapOf(*state.lastGame)},
                {"outcome", outcomeOf(*state.lastGame)}};
    }
    if (state.offer && state.offer->kind == Offer::Kind::TAKE_BACK) {
        object["offer"]["discs"] =
            match.game.moveCount() - match.discsAfter(match.turnsBefore(state.offer->from));
    }
    for (const Seat seat : SEATS) {
        Value& about = object["seats"][numberOf(seat) - 1];
        about["gone"] = state.gone[seat];
        about["time"] = state.clocks ? Value(state.clocks->left[seat]) : Value();
    }
}

} // namespace

Creation readCreation(const Value& object, int version) {
    const std::string& word = readText(object.at("opponent"));
    require(word == "friend" || word == "screen" || required(levelNamed(word)) <= Level::HARD);
    Creation creation{
        Rules(readNumber(object.at("rows")), readNumber(object.at("columns")), readNumber(object.at("win"))),
        word == "friend" ? Occupant(Distant{}) : occupantOf(levelNamed(word)),
        object.contains("starter") ? readSeat(object.at("starter")) : Seat::ONE};
    if (version == FIRST_VERSION) {
        return creation;
    }
    creation.hasSwapRule = object.value("swap", false);
    if (const Value& clock = fieldOf(object, "clock"); !clock.is_null()) {
        creation.clock = {readNumber(clock.at("initial")), readNumber(clock.at("increment"))};
        if (!creation.clock->isValid() || word != "friend") {
            throw std::invalid_argument("clock");
        }
    }
    return creation;
}

Value write(const Creation& creation, int version) {
    const std::optional<Level> level = levelOf(creation.opponent);
    const bool friends = std::holds_alternative<Distant>(creation.opponent);
    Value object;
    object["rows"] = creation.rules.rows();
    object["columns"] = creation.rules.columns();
    object["win"] = creation.rules.winLength();
    object["opponent"] = level ? wordFor(level) : (friends ? "friend" : "screen");
    object["starter"] = numberOf(creation.starter);
    if (version > FIRST_VERSION) {
        object["swap"] = creation.hasSwapRule;
        object["clock"] = creation.clock ? Value{{"initial", creation.clock->initial},
                                                 {"increment", creation.clock->increment}}
                                         : Value();
    }
    return object;
}

GameState readState(const Value& object) {
    GameState state = replay(object);
    state.number = readNumber(object.at("number"), 0);
    state.round = readNumber(object.at("round"), 1);
    state.isSettled = object.value("settled", true);
    if (const Value& last = fieldOf(object, "previous"); !last.is_null()) {
        state.lastGame = readLastGame(last, state.match.game.rules());
    }
    const MatchScore thisGame = state.match.score();
    state.match.earlierGames.ties = readNumber(object.at("ties"), thisGame.ties) - thisGame.ties;
    for (const Seat seat : SEATS) {
        const Value& about = object.at("seats").at(numberOf(seat) - 1);
        require(fitsAsName(readText(about.at("name"))));
        state.rename(seat, readText(about.at("name")));
        state.present[seat] = about.at("present").get<bool>();
        state.gone[seat] = about.value("gone", false);
        if (state.clocks) {
            state.clocks->left[seat] = readNumber(about.at("time"), 0);
        }
        state.match.earlierGames.wins[seat] =
            readNumber(about.at("wins"), thisGame.wins[seat]) - thisGame.wins[seat];
    }
    state.awaitsGuest = !object.at("seats").at(1).at("taken").get<bool>();
    if (const Value& offer = object.at("offer"); !offer.is_null()) {
        if (const std::optional<Offer::Kind> kind = words::find(words::OFFERS, readText(offer.at("what")))) {
            state.offer = Offer{*kind, readSeat(offer.at("seat")), offer.at("declined").get<bool>()};
        }
    }
    require(state.isConsistent());
    state.watchers = readNumber(object.at("watchers"), 0);
    if (const Value& cause = object.at("cause"); !cause.is_null()) {
        if (const std::optional<Cause::Kind> kind = words::find(words::CAUSES, readText(cause.at("type")))) {
            state.cause = Cause{*kind, readSeat(cause.at("seat"))};
        }
    }
    return state;
}

Value write(const GameState& state, int version) {
    const Match& match = state.match;
    const MatchScore score = match.score();
    Value object = write(Creation{match.game.rules(), match.lineup.occupants.two, match.lineup.starter, false,
                                  state.clocks ? std::optional(state.clocks->control) : std::nullopt},
                         version);
    object["type"] = "state";
    object["number"] = state.number;
    object["round"] = state.round;
    object["cause"] = state.cause && (version > FIRST_VERSION || state.cause->kind <= Cause::Kind::LEAVE)
                          ? Value{{"type", words::of(words::CAUSES, state.cause->kind)},
                                  {"seat", numberOf(state.cause->seat)}}
                          : Value();
    object["discs"] = discsOf(match);
    object["landing"] = landingOf(match.game.board());
    object["turn"] = turnOf(match);
    object["outcome"] = outcomeOf(match, version);
    object["offer"] = state.offer ? Value{{"what", words::of(words::OFFERS, state.offer->kind)},
                                          {"seat", numberOf(state.offer->from)},
                                          {"declined", state.offer->declined}}
                                  : Value();
    object["ties"] = score.ties;
    object["watchers"] = state.watchers;
    for (const Seat seat : SEATS) {
        Value& about = object["seats"].emplace_back();
        about["name"] = typedName(match.lineup.occupants[seat]);
        about["taken"] = seat == Seat::ONE || !state.awaitsGuest;
        about["present"] = state.present[seat];
        about["wins"] = score.wins[seat];
        about["may"] = choicesOf(state, seat, version);
    }
    if (version > FIRST_VERSION) {
        addNewFields(object, state);
    }
    return object;
}

} // namespace connectx::net::json
