// Profiles are settings: "person NAME", or "guest N" for a seat, holds "PORTRAIT DYE HELP", and is empty once
// the person is gone.
#include "records/people.hpp"

#include "base/strings.hpp"
#include "records/preferences.hpp"

#include <fmt/format.h>

#include <clocale>
#include <cwctype>
#include <numeric>

namespace connectx {
namespace {

constexpr std::string_view PERSON_PREFIX = "person ";

std::string settingFor(const Contestant& who) {
    const auto* name = std::get_if<std::string>(&who);
    return name != nullptr ? std::string(PERSON_PREFIX) + *name
                           : fmt::format("guest {}", numberOf(std::get<Seat>(who)));
}

std::optional<int> numberBelow(std::string_view text, int limit) {
    const std::optional<int> number = parseInteger(text);
    return number >= 0 && number < limit ? number : std::nullopt;
}

std::optional<Dye> dyeIn(std::string_view text) {
    const std::optional<int> number = numberBelow(text, DYE_COUNT);
    return number ? std::optional(static_cast<Dye>(*number)) : std::nullopt;
}

Profile profileIn(const std::string& value) {
    std::vector<std::string_view> parts = split(value, " ");
    parts.resize(3);
    return {numberBelow(parts[0], PORTRAIT_COUNT).value_or(0), dyeIn(parts[1]), parts[2] == "1"};
}

std::u32string withoutCaseOrSpaces(const std::string& name) {
    static const locale_t UNICODE_LETTERS = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    std::u32string letters = decodeUtf8(lowerCase(name));
    std::erase(letters, U' ');
    for (char32_t& letter : letters) {
        letter = UNICODE_LETTERS != nullptr ? towlower_l(letter, UNICODE_LETTERS) : letter;
    }
    return letters;
}

} // namespace

Ladder Ladder::of(const Contestant& who, const std::vector<Standing>& standings) {
    Ladder ladder;
    for (const Standing& standing : standings) {
        const auto* level = std::get_if<Level>(&standing.opponent);
        if (standing.player == who && level != nullptr && *level != Level::ADAPTIVE) {
            ladder.rungs.at(static_cast<int>(*level)) = standing.unaided.wins > 0 ? Rung::BEATEN
                                                        : standing.aided.wins > 0 ? Rung::WITH_HELP
                                                                                  : Rung::UNBEATEN;
        }
    }
    return ladder;
}

std::optional<Level> Ladder::next() const {
    std::size_t place = rungs.size();
    while (place > 0 && rungs.at(place - 1) == Rung::UNBEATEN) {
        --place;
    }
    return place < LEVELS.size() ? std::optional(LEVELS.at(place)) : std::nullopt;
}

std::string personNamed(const std::string& typed) {
    return printable(trim(typed));
}

Settings profilesIn(Settings stored) {
    std::erase_if(stored, [](const auto& setting) {
        return !setting.first.starts_with(PERSON_PREFIX) || setting.second.empty();
    });
    return stored;
}

People::People(Records& storage) : records(storage) {
    refresh();
    Settings stored = records.settings();
    const Lineup lastSeated = setupIn(stored).lineup();
    for (const Seat seat : SEATS) {
        const std::string disc = fmt::format("disc-{}", numberOf(seat));
        const std::string help = fmt::format("help-{}", numberOf(seat));
        if (!stored[disc].empty() || !stored[help].empty()) {
            Profile profile = profileOf(ownerOf(lastSeated, seat));
            profile.dye = dyeIn(stored[disc]) ? dyeIn(stored[disc]) : profile.dye;
            profile.isHelped = profile.isHelped || stored[help] == "1";
            change(ownerOf(lastSeated, seat), profile);
            records.saveSettings({{disc, ""}, {help, ""}});
        }
    }
}

void People::refresh() {
    Settings stored = records.settings();
    profiles.clear();
    for (const Seat seat : SEATS) {
        profiles[seat] = profileIn(stored[settingFor(seat)]);
    }
    for (const auto& [name, value] : profilesIn(stored)) {
        profiles[personNamed(name.substr(PERSON_PREFIX.size()))] = profileIn(value);
    }
}

std::vector<std::string> People::names() const {
    std::vector<Contestant> everyone = records.contestants();
    std::ranges::copy(records.pupils(), std::back_inserter(everyone));
    for (const auto& [who, profile] : profiles) {
        everyone.push_back(who);
    }
    std::vector<std::string> found;
    for (const Contestant& who : everyone) {
        const auto* name = std::get_if<std::string>(&who);
        if (name != nullptr && !name->empty() && std::ranges::count(found, personNamed(*name)) == 0) {
            found.push_back(personNamed(*name));
        }
    }
    return found;
}

std::optional<std::string> People::lookalikeOf(const std::string& typed) const {
    const std::string name = personNamed(typed);
    if (name.empty() || profiles.contains(name)) {
        return std::nullopt;
    }
    const std::vector<std::string> known = names();
    const auto found = std::ranges::find(known, withoutCaseOrSpaces(name), withoutCaseOrSpaces);
    return found != known.end() && std::ranges::count(known, name) == 0 ? std::optional(*found)
                                                                        : std::nullopt;
}

Profile People::profileOf(const Contestant& who) const {
    if (const auto found = profiles.find(who); found != profiles.end()) {
        return found->second;
    }
    // Until they choose, the picture follows from the name.
    const std::u32string letters = decodeUtf8(std::get<std::string>(who));
    return {static_cast<int>(std::accumulate(letters.begin(), letters.end(), 0U) % PORTRAIT_COUNT)};
}

void People::change(const Contestant& who, const Profile& profile) {
    profiles[who] = profile;
    records.saveSettings(
        {{settingFor(who), fmt::format("{} {} {:d}", profile.portrait,
                                       profile.dye ? std::to_string(static_cast<int>(*profile.dye)) : "-",
                                       profile.isHelped)}});
}

Contestant People::ownerOf(const Lineup& lineup, Seat seat) {
    return lineup.isPerson(seat) ? contestantIn(lineup, seat) : seat;
}

PerSeat<Dye> People::dyesOf(const Lineup& lineup) const {
    PerSeat<Dye> dyes;
    PerSeat<int> claims;
    for (const Seat seat : SEATS) {
        const Contestant owner = ownerOf(lineup, seat);
        const std::optional<Dye> chosen = profileOf(owner).dye;
        dyes[seat] = chosen.value_or(USUAL_DYES[seat]);
        claims[seat] = !chosen ? 0 : (std::holds_alternative<Seat>(owner) ? 1 : 2);
    }
    if (dyes.one == dyes.two) {
        const Seat yields = claims.two > claims.one ? Seat::ONE : Seat::TWO;
        dyes[yields] = dyes.one == USUAL_DYES[yields] ? USUAL_DYES[other(yields)] : USUAL_DYES[yields];
    }
    return dyes;
}

void People::add(const std::string& typed) {
    const std::string name = personNamed(typed);
    if (name.empty() || profiles.contains(name)) {
        return;
    }
    const std::vector<std::string> known = names();
    std::array<int, PORTRAIT_COUNT> uses{};
    for (const std::string& someone : known) {
        ++uses.at(profileOf(someone).portrait);
    }
    Profile profile = profileOf(name);
    if (std::ranges::count(known, name) == 0 && uses.at(profile.portrait) > 0) {
        profile.portrait = static_cast<int>(std::ranges::min_element(uses) - uses.begin());
    }
    change(name, profile);
}

std::optional<StorageFault> People::reassign(const std::string& from, const std::optional<std::string>& to) {
    refresh();
    const bool isMerge = to && std::ranges::count(names(), *to) > 0;
    if (const std::optional<StorageFault> fault = records.reassign(from, to)) {
        return fault;
    }
    if (to && (!isMerge || (!profiles.contains(*to) && profiles.contains(from)))) {
        change(*to, profileOf(from));
    }
    profiles.erase(from);
    Settings stored = records.settings();
    Settings changes{{settingFor(from), ""}};
    for (const char* choice : {"name1", "name2", "pupil"}) {
        if (personNamed(stored[choice]) == from) {
            changes[choice] = to.value_or("");
        }
    }
    records.saveSettings(changes);
    return std::nullopt;
}

} // namespace connectx
