// The stage with all that it leaves open: the first screen, what the keys do, which dialog asks which
// question, connections, and keeping up with storage. It needs no window, so tests can drive it directly.
#pragma once

#include "desktop/launch.hpp"
#include "desktop/stage/stage.hpp"
#include "store/archive.hpp"

namespace connectx {

class Shell final : public Stage {
public:
    Shell(const Launch& launch, Archive& storage, Host system);

    void press(Key key) override;
    void invite(const Setup& setup, const std::optional<std::string>& server) override;

    /// Stage::advance(), and the archive's upkeep. Throws NetError if the game that the flags asked for turns
    /// out not to be there.
    void step(double time);

    /// When step() next has something to do, if nothing is moving now.
    [[nodiscard]] std::optional<double> nextStep() const { return earlier(nextChange(), nextSave); }

    Archive& archive;

private:
    void open(const Effect& effect) override;
    void paste();
    void joinLink(const std::string& link);
    /// Throws NetError if it is to host and cannot.
    void join(const net::Destination& destination, const std::string& name);
    /// The same from any screen, with a notice in place of the error.
    void leaveFor(const std::function<net::Destination()>& findDestination);
    void followLaunch();

    /// Until the server has answered the flags: whether they invite, and do not join.
    std::optional<bool> launchInvites;
    /// When what could not be saved is next tried.
    std::optional<double> nextSave;
};

} // namespace connectx
