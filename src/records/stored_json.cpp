// Names the fields, and checks their types.
#include "records/stored_json.hpp"

#include "base/strings.hpp"
#include "notation/game_file.hpp"
#include "notation/record.hpp"
#include "records/game_fields.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace connectx {
namespace {

using nlohmann::json;

constexpr std::array<std::pair<bool Marks::*, std::string_view>, 5> MARK_WORDS{
    {{&Marks::hints, "hints"},
     {&Marks::analysis, "analysis"},
     {&Marks::undo, "undo"},
     {&Marks::help, "help"},
     {&Marks::openedFinished, "opened-finished"}}};

/// The database reads no entry that is later.
constexpr std::int64_t LATEST_ENTRY = 1'000'000'000'000;

std::string wellFormed(std::string_view text) {
    return encodeUtf8(decodeUtf8(text));
}

InputError badField(const char* name) {
    return InputError(InputFault::BAD_FIELD, {{"text", inQuotes(name)}});
}

template <class Value>
Value valueIn(const json& value, const char* name) {
    const bool isWhole =
        value.is_number_unsigned() ? value.get<std::uint64_t>() <= INT64_MAX : value.is_number_integer();
    if (std::is_same_v<Value, std::int64_t> ? !isWhole : value.type() != json(Value()).type()) {
        throw badField(name);
    }
    return value.get<Value>();
}

/// Reads an object's fields. One that is null counts as missing.
class FieldReader {
public:
    explicit FieldReader(const json& fields) : object(fields) {
        if (!object.is_object()) {
            throw InputError(InputFault::JSON_MALFORMED, {{"text", inQuotes(object.type_name())}});
        }
    }

    template <class Value>
    [[nodiscard]] std::optional<Value> find(const char* name) const {
        const auto found = object.find(name);
        return found == object.end() || found->is_null() ? std::nullopt
                                                         : std::optional(valueIn<Value>(*found, name));
    }

    [[nodiscard]] std::string text(const char* name) const { return find<std::string>(name).value_or(""); }

    [[nodiscard]] std::int64_t number(const char* name, std::int64_t usual = 0) const {
        return find<std::int64_t>(name).value_or(usual);
    }

    [[nodiscard]] std::optional<Seat> seat(const char* name) const {
        const std::optional<std::int64_t> given = find<std::int64_t>(name);
        return given ? std::optional(checkedNumber(name, *given, 1, 2) == 1 ? Seat::ONE : Seat::TWO)
                     : std::nullopt;
    }

    template <class Value>
    [[nodiscard]] std::vector<Value> list(const char* name) const {
        std::vector<Value> values;
        if (const auto found = object.find(name); found != object.end() && !found->is_null()) {
            if (!found->is_array()) {
                throw badField(name);
            }
            for (const json& value : *found) {
                values.push_back(valueIn<Value>(value, name));
            }
        }
        return values;
    }

    template <class Value>
    [[nodiscard]] PerSeat<Value> perSeat(const char* name, const Value& usual = {}) const {
        const std::vector<Value> values = list<Value>(name);
        if (!values.empty() && values.size() != SEATS.size()) {
            throw badField(name);
        }
        return values.empty() ? PerSeat<Value>{usual, usual} : PerSeat<Value>{values[0], values[1]};
    }

private:
    const json& object;
};

Lineup lineupOfFields(const FieldReader& fields) {
    const auto who = fields.perSeat("who", std::string(wordFor(std::nullopt)));
    const auto names = fields.perSeat<std::string>("names");
    Lineup lineup{{}, fields.seat("starter").value_or(Seat::ONE)};
    for (const Seat seat : SEATS) {
        lineup.occupants[seat] = storedOccupant(who[seat], names[seat]);
        if (whoWordFor(lineup.occupants[seat]) != who[seat]) {
            throw badField("who");
        }
    }
    return lineup;
}

Marks marksOfFields(const FieldReader& fields) {
    Marks marks;
    for (const std::string& word : fields.list<std::string>("marks")) {
        const auto* known =
            std::ranges::find_if(MARK_WORDS, [&](const auto& mark) { return mark.second == word; });
        if (known == MARK_WORDS.end()) {
            throw badField("marks");
        }
        marks.*known->first = true;
    }
    return marks;
}

} // namespace

json toJson(const SavedMatch& saved) {
    const Match& match = saved.match;
    json object;
    object["playedAt"] = saved.playedAt;
    object["rows"] = match.game.rules().rows();
    object["columns"] = match.game.rules().columns();
    object["win"] = match.game.rules().winLength();
    object["line"] = match.game.line().empty() ? "" : moveString(match.game.line());
    object["cursor"] = match.game.moveCount();
    object["opened"] = match.openedMoves;
    object["invented"] = match.inventedMoves;
    for (const Seat seat : SEATS) {
        object["who"].push_back(whoWordFor(match.lineup.occupants[seat]));
        object["names"].push_back(wellFormed(typedName(match.lineup.occupants[seat])));
        object["wins"].push_back(match.earlierGames.wins[seat]);
    }
    object["starter"] = numberOf(match.lineup.starter);
    object["ties"] = match.earlierGames.ties;
    object["marks"] = json::array();
    for (const auto& [mark, word] : MARK_WORDS) {
        if (match.marks.*mark) {
            object["marks"].push_back(std::string(word));
        }
    }
    const std::optional<Seat> loser = match.stopped.value_or(Outcome{}).loser();
    object["ending"] = match.stopped ? match.stopped->word() : "";
    object["loser"] = loser ? json(numberOf(*loser)) : json();
    object["swap"] = static_cast<int>(match.swapRule);
    object["link"] = wellFormed(match.link);
    object["study"] = wellFormed(writeStudy(saved.study));
    return object;
}

json toJson(const std::string& player, const PracticeEntry& entry) {
    json object;
    object["player"] = wellFormed(player);
    object["time"] = entry.time;
    object["kind"] = static_cast<int>(entry.kind);
    object["subject"] = wellFormed(entry.subject);
    object["number"] = entry.number;
    object["solved"] = entry.solved;
    return object;
}

SavedMatch gameIn(const json& object) {
    const FieldReader fields(object);
    const Rules usual;
    const std::string line = fields.text("line");
    return checkedGame({.playedAt = fields.number("playedAt"),
                        .rows = fields.number("rows", usual.rows()),
                        .columns = fields.number("columns", usual.columns()),
                        .win = fields.number("win", usual.winLength()),
                        .line = line.empty() ? "-" : line,
                        .cursor = fields.find<std::int64_t>("cursor"),
                        .opened = fields.number("opened"),
                        .invented = fields.number("invented"),
                        .lineup = lineupOfFields(fields),
                        .wins = fields.perSeat<std::int64_t>("wins"),
                        .ties = fields.number("ties"),
                        .marks = marksOfFields(fields),
                        .ending = fields.text("ending"),
                        .loser = fields.seat("loser"),
                        .swap = fields.number("swap"),
                        .link = fields.text("link"),
                        .study = fields.text("study")});
}

std::pair<std::string, PracticeEntry> entryIn(const json& object) {
    const FieldReader fields(object);
    // A kind that this version lacks is kept, as it is in the database.
    const std::int64_t kind = checkedNumber("kind", fields.number("kind"), INT32_MIN, INT32_MAX);
    return {fields.text("player"),
            {static_cast<PracticeEntry::Kind>(kind), fields.text("subject"), fields.number("number"),
             fields.find<bool>("solved").value_or(false),
             checkedNumber("time", fields.number("time"), 0, LATEST_ENTRY)}};
}

} // namespace connectx
