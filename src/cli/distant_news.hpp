// Prints what happens in a game at a distance.
#pragma once

#include "cli/play_lines.hpp"
#include "cli/questions.hpp"
#include "presenters/distant.hpp"

namespace connectx {

class DistantNews {
public:
    DistantNews(Session& owner, const DistantTable& joined, Questions& player, ToldArchive& storage)
        : session(owner), table(joined), questions(player), archive(storage) {}

    /// Once the server has sent the game.
    void introduce(bool invites);

    /// Tells all that has happened since the last call, and returns whether there was anything. Throws
    /// NetError if the game cannot go on.
    bool listen();

    /// A link, and on a terminal its QR code.
    void tellLink(const std::string& line, const std::string& link);

    [[nodiscard]] bool isRematchDeclined() const {
        return far.offer && far.offer->kind == Offer::Kind::REMATCH && far.offer->declined;
    }

    /// How many games have begun since the introduction.
    int gamesBegun = 0;

private:
    [[nodiscard]] const Lineup& lineup() const { return table.match().lineup; }
    void tell(const std::string& line, std::ostream& output = std::cout);
    void showPosition(const Match& match);
    void tellOffer(const Offer& offer);
    void follow(const std::vector<Event>& events, const Match& match);
    void tellChanges();

    Session& session;
    const DistantTable& table;
    Questions& questions;
    ToldArchive& archive;
    const net::Distance& far = table.distance();
    /// As they were last told.
    net::Distance known;
    bool mayCallOff = false;
    bool hasTold = false;
};

} // namespace connectx
