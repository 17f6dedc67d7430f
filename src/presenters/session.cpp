// The stack of activities, the clock and the preferences.
#include "presenters/session.hpp"

#include "presenters/navigation.hpp"
#include "text/faults.hpp"
#include "text/game.hpp"
#include "text/published.hpp"

#include <cassert>

namespace connectx {

Session::Session(Records& storage, Worker& engine, Preferences preferences,
                 std::function<std::uint64_t()> seeds)
    : records(storage), worker(engine), people(records), nextSeed(std::move(seeds)),
      lastSetup(setupIn(records.settings())), chosen(std::move(preferences)) {}

void Session::apply(const Command& command) {
    if (stack.empty() || !top().apply(command)) {
        navigate(*this, command);
    }
    closed.clear();
}

void Session::advance(double time) {
    clock = time;
    worker.deliver();
    if (const std::optional<BookError> error = worker.takeBookError()) {
        warn(text::bookNotUsed(*error));
    }
    for (const std::unique_ptr<Presenter>& open : stack) {
        open->keepUp();
    }
    top().advance();
    closed.clear();
}

std::string Session::title(bool isTranslated) const {
    const Match* match = top().titledMatch();
    if (match == nullptr) {
        return text::published::PRODUCT;
    }
    return isTranslated ? text::windowTitle(*match) : text::published::windowTitle(*match);
}

std::string Session::storageWarning() const {
    const std::optional<StorageFault> fault = records.problem();
    return fault ? text::notSaving(*fault) : "";
}

void Session::change(const Preferences& changed) {
    const Preferences before = std::exchange(chosen, changed);
    if (const Settings differences = chosen.changesSince(before); !differences.empty()) {
        records.saveSettings(differences);
    }
    if (chosen.volume != before.volume || chosen.muted != before.muted) {
        emit(Sound::DROP);
    }
}

Presenter& Session::push(std::unique_ptr<Presenter> opened) {
    closeDownTo(stack.size());
    people.refresh();
    tell("");
    return *stack.emplace_back(std::move(opened));
}

void Session::closeDownTo(std::size_t count) {
    for (; stack.size() > count; stack.pop_back()) {
        closed.push_back(std::move(stack.back()));
    }
    visiting = false;
    emit(effect::Switched{});
}

void Session::close() {
    assert(stack.size() > 1);
    closeDownTo(stack.size() - 1);
    top().uncover();
}

} // namespace connectx
