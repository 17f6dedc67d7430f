// The protocol's JSON: what is written is read back, what its page shows is true, and lies are found.
#include "net/client/changes.hpp"
#include "net/protocol/messages.hpp"
#include "net/protocol/words.hpp"
#include "support/games.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::net;
using namespace connectx::test;

namespace {

const std::string& protocolPage() {
    static const std::string PAGE = readFile(SOURCE_FOLDER "/docs/protocol.md");
    return PAGE;
}

GameState friendsAfter(std::string_view moves) {
    return {{{{Distant{"Ann"}, Distant{}}}, gameOf(moves)}};
}

std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
    REQUIRE(contains(text, old));
    return text.replace(text.find(old), old.size(), fresh);
}

template <class Reader>
std::optional<Fault::Cause> faultOf(Reader read, const std::string& text) {
    try {
        std::ignore = read(text);
        return std::nullopt;
    } catch (const NetError& error) {
        return error.fault.cause;
    }
}

} // namespace

TEST_CASE("every state of random matches is read back, and its changes lead to it") {
    std::mt19937 random(12);
    const std::vector<Rules> all = Rules::all();
    for (int round = 0; round < 12; ++round) {
        const Occupant opponent =
            std::array<Occupant, 3>{Distant{"Bén"}, Person{"\"<b>"}, Computer{Level::HARD}}[round % 3];
        const Rules rules = all[below(random, std::ssize(all))];
        GameState state = GameState::newGame({rules, opponent, Seat::ONE, round % 2 == 0,
                                              round % 9 == 0 ? std::optional(USUAL_TIMES[0]) : std::nullopt});
        for (int step = 0; step < 250; ++step) {
            state.awaitsGuest = false;
            const GameState before = state;
            const Request rare = words::REQUESTS[below(random, std::ssize(words::REQUESTS))].value;
            if (state.apply(SEATS[below(random, 2)],
                            below(random, 3) == 0 ? rare : request::Drop{below(random, 10)})) {
                REQUIRE(state == before);
                continue;
            }
            REQUIRE(std::get<GameState>(readServerMessage(writeServerMessage(state))) == state);
            if (state.cause.value().kind != Cause::Kind::FREE) {
                REQUIRE(changesBetween(before.match, state.match).empty() == (state.number == before.number));
            }
        }
    }
}

TEST_CASE("the protocol's page has every word, and its examples are what the code writes") {
    const auto checkListed = [](const auto& table) {
        for (const auto& entry : table) {
            CHECK_MESSAGE(contains(protocolPage(), "`" + std::string(entry.word) + "`"), entry.word);
        }
    };
    for (const Remark remark : REMARKS) {
        CHECK(contains(protocolPage(), "`" + std::string(wordFor(remark)) + "`"));
    }
    checkListed(words::CAUSES);
    checkListed(words::REQUESTS);
    checkListed(words::OUTCOMES);
    checkListed(words::REFUSALS);
    checkListed(words::CLOSINGS);

    const auto example = [](const std::string& type) {
        const std::string rest = protocolPage().substr(protocolPage().find(
            "{\"type\": \"" + type + "\", \"" + (type == "state" ? "number" : "version")));
        return rest.substr(0, rest.find("```"));
    };
    CHECK(std::get<message::Hello>(readClientMessage(example("hello"))).name == "Ann");
    const std::string written = writeServerMessage(readServerMessage(example("state")));
    std::string shown = example("state");
    std::erase_if(shown, [](char letter) { return letter == ' ' || letter == '\n'; });
    CHECK(std::ranges::is_permutation(written, shown)); // the order of fields aside
}

TEST_CASE("a state gives a page the winning cells") {
    CHECK(
        contains(writeServerMessage(friendsAfter("1212121")),
                 R"("outcome":{"cells":[[0,0],[0,1],[0,2],[0,3]],"reason":"line","tie":false,"winner":1})"));
}

TEST_CASE("a state that breaks the rules is nonsense") {
    const std::string won = writeServerMessage(friendsAfter("1212121"));
    const std::string open = writeServerMessage(friendsAfter("44"));
    for (const std::string& lie :
         {replaced(won, R"("winner":1)", R"("winner":2)"),
          replaced(won, R"("reason":"line")", R"("reason":"resignation")"),
          replaced(won, "[0,3,1]]", "[0,3,1],[1,3,2]]"), replaced(won, R"("wins":1)", R"("wins":0)"),
          replaced(open, R"("outcome":null)", R"("outcome":{"reason":"line","winner":2})"),
          replaced(open, "[3,1,2]", "[3,5,2]"), replaced(open, "[3,1,2]", "[3,1,1]"),
          replaced(open, "[3,1,2]", "[7,0,2]"), replaced(open, R"("turn":1)", R"("turn":2)"),
          replaced(open, R"("rows":6)", R"("rows":600)"),
          replaced(open, R"("ties":0)", R"("ties":18446744073709551615)"),
          replaced(open, R"("offer":null)", R"("offer":{"what":"rematch","seat":2,"declined":false})"),
          replaced(open, "Ann", std::string(41, 'a')), std::string("[]"), std::string(16'000, '[')}) {
        CHECK_MESSAGE(faultOf(readServerMessage, lie) == Fault::Cause::NONSENSE, lie);
    }
}

TEST_CASE("a server's names stay text, and what a newer one adds is ignored") {
    const std::string text =
        replaced(writeServerMessage(friendsAfter("4")), R"("Ann")", R"("\u001b[2J\n","new":1)");
    CHECK(typedName(std::get<GameState>(readServerMessage(text)).match.lineup.occupants.one) == "?[2J");
    CHECK(std::holds_alternative<message::Ping>(readServerMessage(R"({"type":"clock"})")));
    CHECK(std::get<message::Closed>(readServerMessage(R"({"type":"closed","reason":"new","retry":true})"))
              .retry);
}

TEST_CASE("an ending that a later server adds is a win, a tie or no result") {
    const auto outcomeOf = [](const std::string& fields) {
        const std::string ended = replaced(writeServerMessage(friendsAfter("44")), R"("outcome":null)",
                                           R"("outcome":{"reason":"meteor","cells":[],)" + fields + '}');
        const ServerMessage read = readServerMessage(
            replaced(replaced(replaced(ended, R"("turn":1)", R"("turn":null)"), R"("ties":0)", R"("ties":1)"),
                     R"("wins":0)", R"("wins":1)"));
        return std::get<GameState>(read).match.outcome();
    };
    CHECK(outcomeOf(R"("winner":1,"tie":false)") == Outcome{Outcome::Reason::OTHER, Seat::ONE});
    CHECK(outcomeOf(R"("winner":null,"tie":true)") == Outcome{Outcome::Reason::OTHER});
    CHECK_FALSE(outcomeOf(R"("winner":null,"tie":false)").value().hasResult());
}

TEST_CASE("a client's malformed message has its reason") {
    const std::string hello =
        writeClientMessage(message::Hello{std::string(26, 'a'), "", message::Creation{}});
    const std::string drop = R"({"type":"drop","seat":1,"after":0,"column":3})";
    const auto fromClient = [](const std::string& text) { return readClientMessage(text); };
    CHECK_FALSE(faultOf(fromClient, drop));
    CHECK(faultOf(fromClient, R"({"type":"hello","version":3})") == Fault::Cause::BAD_VERSION);
    CHECK(faultOf(fromClient, replaced(hello, R"("win":4)", R"("win":8)")) == Fault::Cause::BAD_RULES);
    for (const std::string& bad :
         {std::string(), std::string("3"), replaced(hello, "friend", "master"), replaced(hello, "aaaa", ""),
          replaced(drop, "3", "3.5"), replaced(drop, "3", "\"3\""), replaced(drop, "3", "4294967299"),
          replaced(drop, "1", "3"), replaced(drop, "drop", "undo"), replaced(drop, R"("after":0,)", ""),
          std::string(R"({"type":"say","seat":1,"phrase":"free text"})")}) {
        CHECK_MESSAGE(faultOf(fromClient, bad) == Fault::Cause::BAD_MESSAGE, bad);
    }
}
