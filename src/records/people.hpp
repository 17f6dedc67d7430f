// Everyone who plays here, and what is their own. A person is known by their name, which their games and
// their practice carry, so whoever has either is a person even if nothing else is stored for them.
#pragma once

#include "records/records.hpp"

namespace connectx {

/// The colour of a player's discs. It is stored as a number, so add new members only at the end.
enum class Dye { RED, YELLOW, GREEN, PURPLE, PINK, WHITE };

inline constexpr PerSeat<Dye> USUAL_DYES{Dye::RED, Dye::YELLOW};
inline constexpr int DYE_COUNT = 6;
inline constexpr int PORTRAIT_COUNT = 8;

struct Profile {
    int portrait = 0;
    /// Without one, they have their seat's.
    std::optional<Dye> dye = {};
    bool isHelped = false;

    friend bool operator==(const Profile&, const Profile&) = default;
};

/// How far someone has come against the levels.
struct Ladder {
    enum class Rung { UNBEATEN, WITH_HELP, BEATEN };

    [[nodiscard]] static Ladder of(const Contestant& who, const std::vector<Standing>& standings);

    /// The level above the highest that they have beaten in any way. Nothing once that is master.
    [[nodiscard]] std::optional<Level> next() const;

    /// In the order of LEVELS.
    std::array<Rung, LEVELS.size()> rungs{};
};

/// A profile belongs to a name, or to a seat for whoever sits there without one.
class People {
public:
    /// What release 2 stored for a seat goes to whoever had that seat.
    explicit People(Records& storage);

    /// Reads the profiles again, since another program may have changed them.
    void refresh();

    /// Those with the most games first.
    [[nodiscard]] std::vector<std::string> names() const;

    /// Someone whose name differs from this one only in case or spaces, unless the name itself is known.
    [[nodiscard]] std::optional<std::string> lookalikeOf(const std::string& typed) const;

    [[nodiscard]] Profile profileOf(const Contestant& who) const;
    void change(const Contestant& who, const Profile& profile);

    /// Whose profile counts in that seat. The computer and a distant friend have the seat's.
    [[nodiscard]] static Contestant ownerOf(const Lineup& lineup, Seat seat);

    /// Never the same for both seats.
    [[nodiscard]] PerSeat<Dye> dyesOf(const Lineup& lineup) const;

    /// Makes that name a person, with the picture that the fewest have, unless it is one already.
    void add(const std::string& typed);

    /// Gives all that is `from`'s to `to`, who keeps their own profile if they have one. Without `to` it is
    /// deleted, as in Records::reassign().
    [[nodiscard]] std::optional<StorageFault> reassign(const std::string& from,
                                                       const std::optional<std::string>& to);

private:
    Records& records;
    std::map<Contestant, Profile> profiles;
};

/// The name under which a person is known: trimmed, and safe to show. Empty for none.
[[nodiscard]] std::string personNamed(const std::string& typed);

/// The settings that hold named people's profiles.
[[nodiscard]] Settings profilesIn(Settings stored);

} // namespace connectx
