// Where a match is played, wherever its referee is. See LocalTable and DistantTable.
#pragma once

#include "match/requests.hpp"
#include "records/saved_match.hpp"

#include <functional>

namespace connectx {

class Table {
public:
    /// Hears the events of each request, with the match as they leave it. It may not make a request itself.
    using Follower = std::function<void(const std::vector<Event>&, const Match&)>;

    virtual ~Table() = default;

    [[nodiscard]] virtual const Match& match() const = 0;
    [[nodiscard]] const Game& game() const { return match().game; }

    /// A request from the people at this screen. Ask for UseAid before showing an aid: it may be refused.
    virtual std::optional<Refusal> ask(const Request& request) = 0;

    /// Why hints, analysis and reviews cannot be had now, if they cannot. Unlike UseAid, this does not mark
    /// the game.
    [[nodiscard]] virtual std::optional<Refusal> checkAids() const = 0;

    /// The game as it was last stored; null if it is not stored.
    [[nodiscard]] virtual const SavedMatch* saved() const = 0;

    /// Stores the variations and comments of a stored game. It keeps its date and its place in the history.
    virtual void annotate(const Study& study) = 0;

    /// Followers hear in the order in which they were added, once the change is stored.
    void addFollower(Follower follower) { followers.push_back(std::move(follower)); }

protected:
    void tellFollowers(const std::vector<Event>& events) const {
        for (const Follower& follower : followers) {
            follower(events, match());
        }
    }

private:
    std::vector<Follower> followers;
};

} // namespace connectx
