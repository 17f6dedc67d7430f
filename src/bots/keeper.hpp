// The process between us and a bot, which sees to it that nothing the bot starts is left running.
#pragma once

namespace connectx {

/// A program that is started under this name is a keeper, and its arguments are the bot's command.
inline constexpr const char* KEEPER_NAME = "connectx-keeper";

/// The keeper reads this descriptor. It ends when its owner closes the other end, or dies in any way.
inline constexpr int LIFELINE = 3;

/// The first call in main() of a program that runs bots. In a keeper it does not return: it runs the command
/// until that or the lifeline ends, kills whatever the command started, and exits with the command's status.
void keepIfAsked(int argc, char** argv);

} // namespace connectx
