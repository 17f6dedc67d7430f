// People, their ladder of the levels, and extra help.
#pragma once

#include "records/people.hpp"
#include "text/phrase.hpp"

namespace connectx::text {

inline constexpr Phrase<> PEOPLE = phrase("People");
inline constexpr Phrase<> NO_PEOPLE =
    phrase("Add everyone who plays here. Each keeps their own colour, help and progress.");
// TRANSLATORS: a button that opens a person's picture, colour and name.
inline constexpr Phrase<> EDIT_PERSON = phrase("Edit");
inline constexpr Phrase<> RENAME = phrase("Rename");
inline constexpr Phrase<> MERGE = phrase("Merge");
inline constexpr Phrase<std::string> MERGE_WITH_WHOM = phrase("Who is {name} really?");
inline constexpr Phrase<std::string, std::string> ASK_TO_MERGE =
    phrase("Give all of {name}'s games and practice to {other}? This cannot be undone.");
inline constexpr Phrase<std::string> ASK_TO_DELETE_PERSON =
    phrase("Delete {name} for good, with their practice and games? Games against other people stay, without "
           "the name.");
inline constexpr Phrase<std::string> IS_THAT = phrase("Is that {name}?");
inline constexpr Phrase<> NAME_NEEDED = phrase("Type a name first.");

inline constexpr Phrase<std::string> SEAT_CHOICES = phrase("{name}: colour and help");
inline constexpr Phrase<> PICTURE = phrase("Picture");
inline constexpr Phrase<> DISC_COLOUR = phrase("Disc colour");
inline constexpr Phrase<> HELP_FOR_SEAT = phrase("Extra help");
inline constexpr Phrase<> ABOUT_HELP_FOR_SEAT =
    phrase("For this player alone: threats are shown, a bad move gets a warning first, and three times a "
           "game a good one is offered.");

// TRANSLATORS: the pictures that people can choose for themselves.
inline constexpr std::array<Phrase<>, PORTRAIT_COUNT> PORTRAITS{
    phrase("Sun"),   phrase("Moon"), phrase("Flower"), phrase("Rocket"),
    phrase("Apple"), phrase("Fish"), phrase("Tree"),   phrase("Boat")};

// TRANSLATORS: these three are about a level of the computer, on a person's ladder.
inline constexpr Phrase<> BEATEN = phrase("Beaten");
inline constexpr Phrase<> BEATEN_WITH_HELP = phrase("Beaten with help");
inline constexpr Phrase<> TRY_NEXT = phrase("Try this next");
inline constexpr Phrase<std::string> NEXT_LEVEL = phrase("Next: {level}");

inline constexpr Phrase<> MISSES_WIN =
    phrase("Wait! You can win right now. Choose that column again if you are sure.");
inline constexpr Phrase<int, std::string> LOSES_AT_ONCE =
    phrase("Careful! After column {column}, {name} can win. Choose it again if you are sure.");
inline constexpr Phrase<int, std::string> LETS_TRAP =
    phrase("Careful! After column {column}, {name} can set a trap. Choose it again if you are sure.");
inline constexpr Phrase<> THERE_IS_A_TIP = phrase("There is a good move here");
inline constexpr Phrase<> SHOW_TIP = phrase("Show me");

} // namespace connectx::text
