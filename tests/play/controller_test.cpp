// The controller: seats, score, undo, and what is kept.
#include "support/table.hpp"

#include <doctest/doctest.h>

using namespace connectx;
using namespace connectx::test;

TEST_CASE_FIXTURE(Table, "the starter alternates, seats keep their names, and the score is kept") {
    Setup setup;
    setup.seats[1].name = " Ann ";
    controller.start(setup);
    play("1212121");
    CHECK(describeStatus(controller.match().setup, controller.game()) == "Player 1 wins");
    controller.playAgain();
    CHECK(describeStatus(controller.match().setup, controller.game()) == "Ann to move");
    play("1212121");
    controller.playAgain();
    play(TIE_MOVES);
    CHECK(controller.match().score() == MatchScore{{1, 1}, 1});
    controller.restart();
    CHECK(controller.match().seatToMove() == 0);
    CHECK(controller.match().score() == MatchScore{{1, 1}, 1});
    controller.start(setup);
    CHECK(controller.match().score() == MatchScore{});
}

TEST_CASE_FIXTURE(Table, "a refusal gives its cause and keeps the turn") {
    controller.open({}, gameOf("444444"));
    CHECK(controller.drop(3) == "column 4 is full");
    CHECK(controller.drop(7) == "there is no column 8 (columns are 1 to 7)");
    CHECK(controller.match().seatToMove() == 0);
}

TEST_CASE_FIXTURE(Table, "undoing a win takes back its point, and redoing it gives it once") {
    controller.start({});
    CHECK(controller.undo() == "there is no move to undo");
    play("1212121");
    controller.undo();
    CHECK(controller.match().score() == MatchScore{});
    controller.redo();
    CHECK(controller.redo() == "there is no move to redo");
    CHECK(controller.match().score().wins == std::array{1, 0});
    CHECK(history() == Words{"1212121"});
    CHECK(controller.match().marks == 0);
}

TEST_CASE_FIXTURE(Table,
                  "a different move after undo replaces moves of a running game, but copies a finished one") {
    controller.start({});
    play("13");
    controller.undo();
    play("212121");
    CHECK(history() == Words{"1212121"});
    controller.undo();
    controller.undo();
    play("2");
    CHECK(history() == Words{"1212121"});
    play("5");
    CHECK(history() == Words{"1212125", "1212121"});
    CHECK(archive.page(1, 1).at(0).match.game.isOver());
}

TEST_CASE_FIXTURE(Table, "a reopened game goes on in place, and a departure from it is a copy") {
    controller.start({});
    play("445");
    controller.start({});
    play("1");
    controller.reopen(archive.page(1, 1).at(0));
    CHECK(history() == Words{"1", "445"});
    play("3");
    CHECK(history() == Words{"4453", "1"});
    controller.reopen(archive.page(0, 1).at(0));
    controller.undo();
    controller.undo();
    play("7");
    CHECK(history() == Words{"447", "4453", "1"});
    controller.dropAfter(1, 1);
    CHECK(history() == Words{"42", "447", "4453", "1"});
}

TEST_CASE_FIXTURE(Table, "a match resumes with its names, starter, score and undone moves") {
    Setup setup;
    setup.seats[0].name = std::string("'\"%s##\x1b\0;--", 11);
    controller.start(setup);
    play("1212121");
    controller.playAgain();
    CHECK(archive.newest().value().match.earlierGames.wins == std::array{1, 0});
    play("445");
    controller.undo();
    const SavedMatch saved = Archive(file()).newest().value();
    CHECK(saved.match.setup == controller.match().setup);
    CHECK(saved.match.game == controller.game());
    CHECK(saved.match.score() == controller.match().score());
    CHECK(saved.playedAt == NOW);
    CHECK(history() == Words{"44", "1212121"});
}

TEST_CASE_FIXTURE(Table, "results count each pairing, aided games apart, and opened games not at all") {
    controller.start({});
    play("1212121");
    controller.playAgain();
    play(TIE_MOVES);
    controller.restart();
    play("1");
    controller.undo();
    play("1212121");
    controller.open({}, gameOf("7676767"));
    const Standing first = archive.standings().at(0);
    CHECK(first.player == "Player 1");
    CHECK(first.unaided == Results{1, 0, 1});
    CHECK(first.aided == Results{0, 1, 0});
    CHECK(archive.standings().at(1).unaided == Results{0, 1, 1});
}

TEST_CASE_FIXTURE(Table, "two windows that continue the same game both keep theirs") {
    controller.start({});
    play("44");
    Archive otherArchive(file());
    Worker otherWorker;
    Controller other(otherArchive, otherWorker, 2);
    other.resume(otherArchive.newest().value());
    play("1");
    other.drop(6);
    play("2");
    other.drop(5);
    CHECK(history() == Words{"4476", "4412"});
}

TEST_CASE_FIXTURE(Table,
                  "against the computer, a drop out of turn is refused and undo returns to the person") {
    Setup setup;
    setup.seats[0].who = Level::EASY;
    controller.start(setup);
    CHECK(controller.drop(0) == "it is the computer's turn");
    letComputerMove();
    CHECK(controller.undo() == "there is no move to undo");
    play("1");
    letComputerMove();
    const Game before = controller.game();
    controller.undo();
    CHECK(controller.game().moveCount() == 1);
    controller.redo();
    CHECK(controller.game() == before);
}

TEST_CASE_FIXTURE(Table, "an answer that was on its way is dropped when the game changes") {
    Setup setup;
    setup.seats[1].who = Level::EASY;
    controller.start(setup);
    play("4");
    REQUIRE(eventually([&] { return !worker.isBusy(Worker::OPPONENT); }));
    controller.undo();
    worker.deliver();
    CHECK_FALSE(controller.hasComputerMove());
}

TEST_CASE_FIXTURE(Table, "results against the computer go by its level") {
    Setup setup;
    setup.seats[1].who = Level::BEGINNER;
    controller.open(setup, gameOf("121212"));
    play("1");
    const std::vector<Standing> standings = archive.standings();
    REQUIRE(standings.size() == 1);
    CHECK(standings[0].opponent == "Computer, beginner");
    CHECK(standings[0].unaided.wins == 1);
}

TEST_CASE_FIXTURE(Table, "undo never takes an opened game out of the history, even across a restart") {
    controller.open({}, gameOf("4453"));
    while (!controller.undo()) {
    }
    CHECK(history() == Words{"4453"});
    controller.resume(Archive(file()).newest().value());
    CHECK(controller.game().moveCount() == 0);
    play("1");
    CHECK(history() == Words{"1", "4453"});
}
