// The window's words for inviting a friend and playing them. What the terminal says too is in distance.hpp.
#pragma once

#include "text/phrase.hpp"

namespace connectx::text {

inline constexpr Phrase<> INVITE = phrase("Invite");

inline constexpr Phrase<> WHERE_IS_FRIEND = phrase("Where is your friend?");
inline constexpr Phrase<> ON_THIS_NETWORK = phrase("On this network");
inline constexpr Phrase<> HOSTING_SUMMARY =
    phrase("On the same Wi-Fi, say. The game is reachable while it is open here.");
inline constexpr Phrase<> HOST_HERE = phrase("Host the game here");
inline constexpr Phrase<> ANYWHERE_ELSE = phrase("Anywhere else");
inline constexpr Phrase<> SERVER_SUMMARY = phrase("Through a ConnectX server that you both can reach.");
inline constexpr Phrase<> SERVER_ADDRESS = phrase("The server's address");
inline constexpr Phrase<> USE_SERVER = phrase("Use this server");
inline constexpr Phrase<> NOT_A_SERVER_ADDRESS =
    phrase("Type the server's address as https://HOST or http://HOST:PORT");
inline constexpr Phrase<> HAVE_A_LINK = phrase("Were you sent a link?");
inline constexpr Phrase<> PASTE_LINK = phrase("Paste the link");

inline constexpr Phrase<> CONNECTING = phrase("Connecting…");
inline constexpr Phrase<> INVITE_FRIEND = phrase("Invite your friend");
inline constexpr Phrase<> SEND_LINK =
    phrase("Send this link, or let them scan it. The game starts when they join.");
inline constexpr Phrase<> CLOCK = phrase("Clock");
inline constexpr Phrase<> YOU_ARE_INVITED = phrase("You are invited to a game");
inline constexpr Phrase<> JOIN = phrase("Join");
inline constexpr Phrase<> JOIN_BY_NAME = phrase("Join with a name…");
inline constexpr Phrase<> ANOTHER_DEVICE = phrase("Continue on another device");
inline constexpr Phrase<> FREE_SEAT = phrase("Free the seat");
inline constexpr Phrase<std::string> ASK_TO_FREE_SEAT =
    phrase("Free {name}'s seat, so that someone else can join?");
inline constexpr Phrase<> CALL_OFF = phrase("Call the game off");
inline constexpr Phrase<> WITHDRAW = phrase("Withdraw");
inline constexpr Phrase<> LAST_GAME = phrase("Last game");
inline constexpr Phrase<> THE_LINK = phrase("This game's link");
inline constexpr Phrase<> LINK_FOR_WATCHERS = phrase("Anyone else who opens it can watch.");
inline constexpr Phrase<> COPY_LINK = phrase("Copy the link");
inline constexpr Phrase<> LINK_COPIED = phrase("The link is on the clipboard");
inline constexpr Phrase<std::string> IN_GAME_BENEATH = phrase("In your game at a distance: {status}");
inline constexpr Phrase<> ASK_TO_GO_ON_HERE = phrase("Go on in a copy, with both players at this screen?");
inline constexpr Phrase<> PLAY_ON_HERE = phrase("Go on at this screen");

inline constexpr Phrase<> LINK = phrase("Link");
inline constexpr Phrase<> YOUR_NAME = phrase("Your name");
inline constexpr Phrase<> TAKE_BACK = phrase("Take back");
inline constexpr Phrase<> RESIGN = phrase("Resign");
inline constexpr Phrase<> ASK_TO_RESIGN = phrase("Give up this game?");
inline constexpr Phrase<> SAY = phrase("Say…");
inline constexpr Phrase<> SAY_SOMETHING = phrase("Say something");
inline constexpr Phrase<> AWAITING_ANSWER = phrase("You have asked. Waiting for the answer…");
inline constexpr Phrase<> AGREE = phrase("Yes");
inline constexpr Phrase<> DISAGREE = phrase("No");

} // namespace connectx::text
