// The programs' --help, and what they say about a bad command line.
#pragma once

#include "text/phrase.hpp"

namespace connectx::text {

inline constexpr Phrase<> ABOUT_WINDOW = phrase("Connect Four on any board.");
inline constexpr Phrase<> ABOUT_CLI = phrase("Connect Four on any board, in a terminal.");
inline constexpr Phrase<> ABOUT_PLAY = phrase("Play in the terminal");
inline constexpr Phrase<> ABOUT_SERVE = phrase("Serve games at a distance, and the page that plays them");
inline constexpr Phrase<> ABOUT_SHOW = phrase("Read a game and print its board, status and record");
inline constexpr Phrase<> ABOUT_HISTORY = phrase("Print the record of every stored game, newest first");
inline constexpr Phrase<> FLAG_BACKUP = phrase("Save all games and progress in this file instead");
inline constexpr Phrase<> FLAG_RESTORE = phrase("Add the games and progress of this backup instead");
inline constexpr Phrase<> ABOUT_SOLVE = phrase("Print the exact score of each position");
inline constexpr Phrase<> ABOUT_ANALYSE = phrase("Print the exact score of each column");
inline constexpr Phrase<> ABOUT_ESTIMATE =
    phrase("Print the result to expect from each column, from 0 (lost) to 100 (won)");
inline constexpr Phrase<> ABOUT_MOVE = phrase("Print the computer's column for each position");
inline constexpr Phrase<> ABOUT_REVIEW = phrase("Judge every move of a game, and say where it turned");
inline constexpr Phrase<> ABOUT_EXPLAIN = phrase("Note every move of a game, and say what to learn from it");
inline constexpr Phrase<> ABOUT_LINE = phrase("Print best play from each position to the end");
inline constexpr Phrase<> ABOUT_PUZZLES =
    phrase("Make puzzles: find the win, or the only move that does not lose");
inline constexpr Phrase<> ABOUT_MATCH =
    phrase("Play two levels against each other; the last line is WINS DRAWS LOSSES for --p1");
inline constexpr Phrase<> ABOUT_ARENA =
    phrase("Play a league of bots; each line is RANK POINTS WINS DRAWS LOSSES FORFEITS ELO MARGIN NAME");
inline constexpr Phrase<> ABOUT_GRADE =
    phrase("Check a bot's moves in proven positions; the last line is POSITIONS PERFECT GOOD");
inline constexpr Phrase<int> ABOUT_COUNT =
    phrase("Count the positions that play can reach, in up to {limit} GiB of memory");
inline constexpr Phrase<> ABOUT_BENCH =
    phrase("Time the solver on files of positions, and check their scores");
inline constexpr Phrase<> ABOUT_BOOK = phrase("Compute an opening book, or go on with an unfinished one");

inline constexpr Phrase<> FLAG_ROWS = phrase("Rows, 4 to 10 (default 6)");
inline constexpr Phrase<> FLAG_COLS = phrase("Columns, 4 to 10 (default 7)");
inline constexpr Phrase<> FLAG_WIN = phrase("Discs in a row to win, 3 up to the longer side (default 4)");
inline constexpr Phrase<> FLAG_SEED = phrase("The same seed gives the same moves");
inline constexpr Phrase<int, std::string> FLAG_WHO = phrase("Player {number}: human (default), {levels}");
inline constexpr Phrase<> FLAG_SERVER = phrase("Invite a friend to a game on this server");
inline constexpr Phrase<> FLAG_HOST = phrase("Invite a friend on this network, with no other server");
inline constexpr Phrase<> FLAG_JOIN = phrase("Follow an invitation, or return to its game");
inline constexpr Phrase<> FLAG_NAME = phrase("Your name in a game at a distance");
inline constexpr Phrase<> FLAG_CLOCK = phrase("At a distance: each player's time, and what each move adds");
inline constexpr Phrase<> FLAG_SWAP = phrase("The other player may take the first disc as their own");
inline constexpr Phrase<std::string> FLAG_LISTEN = phrase("The address to listen on (default {address})");
inline constexpr Phrase<int> FLAG_PORT = phrase("The port (default {port}); 0 takes a free one");
inline constexpr Phrase<> FLAG_PROXY =
    phrase("Trust the X-Forwarded-For header from this address, like loopback's");
inline constexpr Phrase<int> FLAG_PEOPLE_PER_ADDRESS =
    phrase("Set the limits for this many people behind one address, as in a school (default {people})");
inline constexpr Phrase<> FLAG_GAME = phrase("A file with a game to open");
inline constexpr Phrase<> FLAG_MOVES = phrase("Start from these moves, as in 4453");
inline constexpr Phrase<> FLAG_LANGUAGE = phrase("The language, such as de or pt_BR (default: the system's)");
inline constexpr Phrase<std::string, std::string> NOT_A_LANGUAGE =
    phrase("--language must be one of {languages}, not {found}");
inline constexpr Phrase<> FLAG_FULLSCREEN = phrase("Fill the screen");
inline constexpr Phrase<> FLAG_GAME_FILE = phrase("The game; standard input without it");
inline constexpr Phrase<> FLAG_ZERO_BASED = phrase("Its columns count from 0");
inline constexpr Phrase<> FLAG_ZERO_BASED_LINES = phrase("Columns count from 0, in and out");
inline constexpr Phrase<> FLAG_FIRST =
    phrase("Who started a drawn board: its symbol, or a colour such as red");
inline constexpr Phrase<> FLAG_POSITIONS = phrase("Positions, one a line; standard input without it");
inline constexpr Phrase<> FLAG_NO_BOOK = phrase("Do not use an opening book");
inline constexpr Phrase<> FLAG_BOOK = phrase("Use this opening book");
inline constexpr Phrase<> FLAG_TIME =
    phrase("Give up on a position after this long, and print ? for what is unproven");
inline constexpr Phrase<> FLAG_THINKING_TIME = phrase("Think about each position for this long (default 1)");
inline constexpr Phrase<> FLAG_GAMES = phrase("How many games; the starter alternates");
inline constexpr Phrase<> FLAG_COUNT = phrase("How many puzzles");
inline constexpr Phrase<> FLAG_GOAL = phrase("win, save or keep. Without it: win and save");
inline constexpr Phrase<> FLAG_RATING = phrase("Only puzzles rated within 200 of this");
inline constexpr Phrase<> FLAG_PLIES = phrase("Count for 0 to N discs");
inline constexpr Phrase<> FLAG_BENCH_FILES = phrase("Positions, one a line, with or without scores");
inline constexpr Phrase<> FLAG_LIMIT = phrase("Use the first N positions of each file");
inline constexpr Phrase<> FLAG_AGAINST = phrase("Also time a solver that speaks the line protocol");
inline constexpr Phrase<> FLAG_BOOK_FILE = phrase("The book");
inline constexpr Phrase<> FLAG_DISCS = phrase("Cover every position with up to N discs");
inline constexpr Phrase<> FLAG_WORK =
    phrase("Also keep what the searches prove on the way, wherever it saves this many nodes");
inline constexpr Phrase<> FLAG_LIKELIEST =
    phrase("Add this many positions with one more disc: those that random play reaches most often");
inline constexpr Phrase<> FLAG_THREADS = phrase("Default: all cores");
inline constexpr Phrase<> FLAG_MEMORY = phrase("The table of each thread (default 256)");

inline constexpr Phrase<std::string> FLAG_PLAYER = phrase("{players}; NAME= before it names it");
inline constexpr Phrase<> FLAG_MOVE_TIME = phrase("How long each move of a bot may take (default 2)");
inline constexpr Phrase<> FLAG_BANK = phrase("How much a bot may overrun that by in one game (default 60)");
inline constexpr Phrase<> FLAG_GAMES_PER_PAIR = phrase("How many games each pair plays (default 20)");
inline constexpr Phrase<> FLAG_CSV = phrase("Write every game to this file");
inline constexpr Phrase<> FLAG_JOBS =
    phrase("How many games are played at once (default: one for each core)");
inline constexpr Phrase<> FLAG_POSITION_COUNT = phrase("How many positions (default 1000)");
inline constexpr Phrase<> FLAG_EXAM_SEED = phrase("Another seed gives other positions (default 0)");
inline constexpr Phrase<> PLAYER_WORDS =
    phrase("beginner, easy, medium, hard, master, adaptive, random, bot:COMMAND or kaggle:FILE");
inline constexpr Phrase<std::string, std::string> NOT_AN_ENTRANT =
    phrase("a PLAYER must be {players}, not {found}");
inline constexpr Phrase<std::string> PLAYER_NEEDED = phrase("name a PLAYER: {players}");
inline constexpr Phrase<std::string> TWO_PLAYERS_NEEDED = phrase("name at least two players: {players}");

/// The words are typed, so only the punctuation between them is translated.
inline constexpr Phrase<> LEVEL_WORDS = phrase("beginner, easy, medium, hard, master or adaptive");

inline constexpr Phrase<std::string> SEE_HELP = phrase("{problem} (see --help)");
inline constexpr Phrase<std::string> NO_COMMAND = phrase("no command given; the commands are {commands}");
inline constexpr Phrase<std::string, std::string> NOT_A_COMMAND =
    phrase("{found} is not a command; the commands are {commands}");
inline constexpr Phrase<std::string> UNEXPECTED_ARGUMENT = phrase("unexpected argument {found} (see --help)");
inline constexpr Phrase<std::string, int, int> NUMBER_NEEDED = phrase("{flag} is needed: {low} to {high}");
inline constexpr Phrase<std::string, std::string> LEVEL_NEEDED = phrase("{flag} is needed: {levels}");
inline constexpr Phrase<std::string, std::string, std::string> NOT_A_LEVEL =
    phrase("{flag} must be {levels}, not {found}");
inline constexpr Phrase<std::string, std::string, std::string> NOT_A_PLAYER =
    phrase("{flag} must be human, {levels}, not {found}");
inline constexpr Phrase<std::string, std::string> NOT_SECONDS =
    phrase("{flag} must be a number of seconds above 0 and up to 10000000, not {found}");
inline constexpr Phrase<std::string> NOT_A_SEED =
    phrase("--seed must be a whole number from 0 to 2^64 - 1, not {found}");
inline constexpr Phrase<std::string, std::string> NOT_AN_ADDRESS =
    phrase("{flag} must be an IP address, such as 127.0.0.1, not {found}");
inline constexpr Phrase<std::string> NOT_A_SERVER =
    phrase("--server must be http://HOST[:PORT] or https://HOST[:PORT], not {found}");
inline constexpr Phrase<int> NOT_A_NAME = phrase("--name can have up to {limit} characters");
inline constexpr Phrase<std::string, std::string> FLAGS_CLASH = phrase("give {flag} or {other}, not both");
inline constexpr Phrase<std::string> ONLY_WITH_HOST = phrase("{flag} needs --host");
inline constexpr Phrase<> ONLY_AT_A_DISTANCE = phrase("--name needs --server, --host or --join");
inline constexpr Phrase<> CLOCK_NEEDS_SERVER = phrase("--clock needs --server or --host");
inline constexpr Phrase<std::string> NOT_A_CLOCK = phrase(
    "--clock must be MINUTES+SECONDS, as in 3+2, with 0.05 to 1440 minutes and 0 to 3600 whole seconds, "
    "not {found}");
inline constexpr Phrase<> GAME_AND_MOVES = phrase("give a GAME file or --moves, not both");
inline constexpr Phrase<> BENCH_FILE_NEEDED = phrase("name at least one FILE of positions");
inline constexpr Phrase<> BOOK_FILE_NEEDED = phrase("name the FILE that the book goes to");

} // namespace connectx::text
