// Passes requests to the referee, and its events to the records, the followers and the computer.
#include "players/local_table.hpp"

#include "records/skills.hpp"

#include <cassert>
#include <utility>

namespace connectx {
namespace {

/// Two computers need a pace that one can watch.
constexpr double SECONDS_BETWEEN_COMPUTERS = 0.9;

} // namespace

LocalTable::LocalTable(Match start, Records& storage, Worker& engine, std::uint64_t seed)
    : referee(std::move(start)), records(storage), worker(engine), seeds(seed) {
    think();
}

LocalTable::LocalTable(const SavedMatch& stored, Records& storage, Worker& engine, std::uint64_t seed)
    : LocalTable(stored.match, storage, engine, seed) {
    recorder.emplace(records, stored);
}

void LocalTable::keep() {
    assert(!recorder);
    recorder.emplace(records, match());
}

std::optional<Refusal> LocalTable::ask(const Request& request) {
    const auto* drop = std::get_if<request::Drop>(&request);
    const Lineup& lineup = match().lineup;
    const Seat mover =
        drop != nullptr && drop->after ? lineup.seatOfMove(*drop->after + 1) : match().seatToMove();
    // On the computer's turn, ask as the other seat, so that the referee refuses a disc as out of turn.
    return submit(lineup.isPerson(mover) ? mover : other(mover), request);
}

std::optional<Refusal> LocalTable::submit(Seat seat, const Request& request) {
    const Ruling ruling = referee.apply(seat, request);
    if (ruling.events.empty()) {
        return ruling.refusal;
    }
    if (recorder) {
        recorder->follow(ruling.events, match());
    }
    tellFollowers(ruling.events);

    const Event& first = ruling.events.front();
    if (first.as<event::Stepped>() != nullptr) {
        paused = match().lineup.hasTwoComputers();
    } else if (first.as<event::Began>() != nullptr) {
        paused = false;
        skill = {};
        bots = {};
    }
    if (first.as<event::AidUsed>() == nullptr) {
        think();
    }
    return std::nullopt;
}

void LocalTable::setPaused(bool pause) {
    paused = pause;
    think();
}

void LocalTable::think() {
    const Seat seat = match().seatToMove();
    const std::optional<Level> level = levelOf(match().lineup.occupants[seat]);
    move = {};
    if (match().outcome() || paused) {
        return;
    }
    if (const std::optional<SeatedBot> seated = botOf(match().lineup.occupants[seat]);
        seated && seated->make) {
        move = (bots[seat] ? *bots[seat] : bots[seat].emplace(*seated, seeds())).askForMove(worker, game());
    }
    if (!level) {
        return;
    }
    if (level == Level::ADAPTIVE && !skill[seat]) {
        skill[seat] = skillIn(records, match().lineup, seat);
    }
    move = askForMove(worker, match(), *level, seeds(), skill[seat].value_or(Skill()));
}

std::optional<double> LocalTable::moveDue(double changedAt, double replySeconds) const {
    if (!move.answer()) {
        return std::nullopt;
    }
    return changedAt + (match().lineup.hasPerson() ? replySeconds : SECONDS_BETWEEN_COMPUTERS);
}

std::optional<Forfeit> LocalTable::forfeit() const {
    return match().outcome().value_or(Outcome{}).reason == Outcome::Reason::FORFEIT ? lastForfeit
                                                                                    : std::nullopt;
}

void LocalTable::playComputerMove() {
    if (std::optional<BotPlayer>& bot = bots[match().seatToMove()]; bot && bot->forfeit()) {
        lastForfeit = std::exchange(bot, std::nullopt)->forfeit();
    }
    [[maybe_unused]] const std::optional<Refusal> refusal =
        submit(match().seatToMove(), Request(move.answer().value()));
    assert(!refusal);
}

} // namespace connectx
