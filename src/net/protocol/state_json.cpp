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

Value outcomeOf(const Match& match) {
    const std::optional<Outcome> outcome = match.outcome();
    if (!outcome) {
        return {};
    }
    Value cells = Value::array();
    for (const Cell cell : match.game.winningCells()) {
        cells.push_back(std::array{cell.column, cell.row});
    }
    return {{"reason", words::of(words::OUTCOMES, outcome->reason)},
            {"winner", writeSeat(outcome->winner)},
            {"cells", cells}};
}

Value choicesOf(const GameState& state, Seat seat) {
    Value choices = Value::array();
    if (levelOf(state.match.lineup.occupants[seat])) {
        return choices;
    }
    int open = 0;
    while (state.match.game.check(open) == MoveResult::COLUMN_FULL) {
        ++open;
    }
    const std::array<std::pair<const char*, Request>, 6> requests{{{"drop", request::Drop{open}},
                                                                   {"resign", request::Resign{}},
                                                                   {"take-back", request::TakeBack{}},
                                                                   {"rematch", request::PlayAgain{}},
                                                                   {"accept", request::Accept{}},
                                                                   {"decline", request::Decline{}}}};
    for (const auto& [word, request] : requests) {
        if (!state.check(seat, request)) {
            choices.push_back(word);
        }
    }
    return choices;
}

Match replay(const Value& object) {
    const message::Creation creation = readCreation(object);
    Match match = GameState::newGame(creation.rules, creation.opponent, creation.starter).match;
    for (const Value& disc : object.at("discs")) {
        require(match.game.play(readNumber(disc.at(0))) == MoveResult::PLAYED);
    }
    const Value& outcome = object.at("outcome");
    if (!outcome.is_null() && !match.game.isOver()) {
        match.resigned = other(readSeat(outcome.at("winner")));
    }
    const Value judged = outcomeOf(match);
    require(judged.is_null() ||
            (outcome.at("reason") == judged["reason"] && outcome.at("winner") == judged["winner"]));
    require(object.at("discs") == discsOf(match) && object.at("turn") == turnOf(match) &&
            object.at("landing") == landingOf(match.game.board()));
    return match;
}

} // namespace

message::Creation readCreation(const Value& object) {
    const std::string& word = readText(object.at("opponent"));
    require(word == "friend" || word == "screen" || required(levelNamed(word)) <= Level::HARD);
    return {
        Rules(readNumber(object.at("rows")), readNumber(object.at("columns")), readNumber(object.at("win"))),
        word == "friend" ? Occupant(Distant{}) : occupantOf(levelNamed(word)),
        object.contains("starter") ? readSeat(object.at("starter")) : Seat::ONE};
}

Value write(const message::Creation& creation) {
    const std::optional<Level> level = levelOf(creation.opponent);
    const bool friends = std::holds_alternative<Distant>(creation.opponent);
    Value object;
    object["rows"] = creation.rules.rows();
    object["columns"] = creation.rules.columns();
    object["win"] = creation.rules.winLength();
    object["opponent"] = level ? wordFor(level) : (friends ? "friend" : "screen");
    object["starter"] = numberOf(creation.starter);
    return object;
}

GameState readState(const Value& object) {
    GameState state{replay(object), readNumber(object.at("number"), 0), readNumber(object.at("round"), 1)};
    const MatchScore thisGame = state.match.score();
    state.match.earlierGames.ties = readNumber(object.at("ties"), thisGame.ties) - thisGame.ties;
    for (const Seat seat : SEATS) {
        const Value& about = object.at("seats").at(numberOf(seat) - 1);
        require(fitsAsName(readText(about.at("name"))));
        state.rename(seat, readText(about.at("name")));
        state.present[seat] = about.at("present").get<bool>();
        state.match.earlierGames.wins[seat] =
            readNumber(about.at("wins"), thisGame.wins[seat]) - thisGame.wins[seat];
    }
    state.awaitsGuest = !object.at("seats").at(1).at("taken").get<bool>();
    if (const Value& offer = object.at("offer"); !offer.is_null()) {
        state.offer = Offer{required(words::find(words::OFFERS, readText(offer.at("what")))),
                            readSeat(offer.at("seat")), offer.at("declined").get<bool>()};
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

Value write(const GameState& state) {
    const Match& match = state.match;
    const MatchScore score = match.score();
    Value object =
        write(message::Creation{match.game.rules(), match.lineup.occupants.two, match.lineup.starter});
    object["type"] = "state";
    object["number"] = state.number;
    object["round"] = state.round;
    object["cause"] = state.cause ? Value{{"type", words::of(words::CAUSES, state.cause->kind)},
                                          {"seat", numberOf(state.cause->seat)}}
                                  : Value();
    object["discs"] = discsOf(match);
    object["landing"] = landingOf(match.game.board());
    object["turn"] = turnOf(match);
    object["outcome"] = outcomeOf(match);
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
        about["may"] = choicesOf(state, seat);
    }
    return object;
}

} // namespace connectx::net::json
