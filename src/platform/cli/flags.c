#include "platform/cli/flags.h"

#include <stddef.h>

const SubcommandSpec SUBCOMMAND_TABLE[SUBCOMMAND_COUNT] = {
    [SUBCOMMAND_PLAY] = {"play", "[OPTION]...", "Play in a window."},
    [SUBCOMMAND_SIMULATE] = {"simulate", "[OPTION]...",
                             "Play without a window, at full speed, and print a JSON result line."},
    [SUBCOMMAND_CONTEST] =
        {"contest", "[OPTION]... NAME=COMMAND...",
         "Have each of these bots play the same games, and print a ranked table."},
    [SUBCOMMAND_REPLAY] = {"replay", "FILE", "Show a recorded game.", "replay"},
    [SUBCOMMAND_VERIFY] = {"verify", "FILE",
                           "Run a recorded game without a window and print its result line.",
                           "replay"},
    [SUBCOMMAND_SHARE] =
        {"share", "FILE",
         "Print the code of a recorded game or of a maze, or with --site its link.", "replay"},
    [SUBCOMMAND_EXPORT] =
        {"export", "FILE",
         "Write all your scores, replays, progress, settings and mazes to one file.", "records"},
    [SUBCOMMAND_IMPORT] = {"import", "FILE", "Merge such a file with what you have.", "records"},
    [SUBCOMMAND_SCORES] = {"scores", "[--json]", "Print the best scores."},
};

static const char KEY_LIST[] =
    "a list such as 5:left,40:up, of frames from 1 with up, down, left or right";

const FlagSpec FLAG_TABLE[FLAG_COUNT] = {
    [FLAG_SEED] = {"seed", "N", "a whole number from 0 to 4294967295", FOR_GAMES,
                   "Fix the flies, for Play again too. N is 0 to 4294967295. A contest starts at 1 "
                   "by default."},
    [FLAG_GARDEN] =
        {"garden", "N", "a whole number from 1 to 24", FOR_GAMES,
         "Play garden N of the journey, from 1 to 24, even if the map has not opened it yet."},
    [FLAG_DAY] = {"day", "DATE", "today or a real date as YYYY-MM-DD", FOR_GAMES,
                  "Play that day's garden. DATE is today, or a date such as 2027-01-31."},
    [FLAG_DAILY] = {"daily", NULL, NULL, FOR_GAMES,
                    "Play the daily game: Classic, with the UTC date as its seed."},
    [FLAG_PLAYERS] = {"players", "N", "1 or 2", FOR_OWN_GAMES,
                      "With 2, a second person steers a second snake."},
    [FLAG_RIVAL] = {"rival", "LEVEL", "easy, normal or hard", FOR_GAMES,
                    "Let the computer steer a second snake: easy, normal or hard."},
    [FLAG_AUTOPILOT] = {"autopilot", NULL, NULL, FOR_OWN_GAMES,
                        "Let the computer steer. It never sets a best score."},
    [FLAG_BOT] = {"bot", "COMMAND", "a shell command", FOR_OWN_GAMES,
                  "Let a program steer. Before each move it reads a JSON line, and answers up, "
                  "down, left or right. It never sets a best score."},
    [FLAG_BOT2] = {"bot2", "COMMAND", "a shell command", FOR_OWN_GAMES,
                   "Let a program steer a second snake. It is asked from its own side."},
    [FLAG_BOT_TIMEOUT] = {"bot-timeout", "SECONDS", "a number of seconds from 0.001 to 86400",
                          FOR_GAMES, "How long a bot may take over a move. The default is 5."},
    [FLAG_RECORD] = {"record", "FILE", "a file name", FOR_OWN_GAMES,
                     "Write the game's replay, also if it is stopped midway."},
    [FLAG_CHALLENGE] = {"challenge", "CODE", "a challenge's code, link or copied line",
                        FOR_PLAY | FOR_VERIFY,
                        "Race a friend's game, or verify it in place of a FILE. CODE may be a "
                        "whole link or copied line."},
    [FLAG_TRACE] = {"trace", "FILE", "a file name, or - for stdout", FOR_OWN_GAMES | FOR_VERIFY,
                    "Write a JSON line for the start and each frame. - is stdout."},
    [FLAG_KEYS] = {"keys", "LIST", KEY_LIST, FOR_SIMULATE,
                   "Press each key just before its frame, as in 5:left,40:up."},
    [FLAG_KEYS2] = {"keys2", "LIST", KEY_LIST, FOR_SIMULATE, "As --keys, for the second snake."},
    [FLAG_FRAMES] = {"frames", "N", "a whole number from 0 to 2000000000",
                     FOR_SIMULATE | FOR_CONTEST,
                     "Stop a game after N frames. The default is 100000."},
    [FLAG_GAMES] = {"games", "N", "a whole number from 1 to 2000000000", FOR_SIMULATE | FOR_CONTEST,
                    "Play N games, with seeds counting up. The default is 1, or 20 in a contest."},
    [FLAG_DUEL] = {"duel", NULL, NULL, FOR_CONTEST,
                   "Have each pair of bots play a round on each seed, once from each side. A win "
                   "counts 1 and a draw a half."},
    [FLAG_KEEP] = {"keep", "FOLDER", "a folder's name", FOR_CONTEST,
                   "Write each game's replay in that folder."},
    [FLAG_JSON] = {"json", NULL, NULL, FOR_CONTEST | FOR_SCORES,
                   "Print the table as a JSON array."},
    [FLAG_HELP] = {"help", NULL, NULL, FOR_ALL, "Print this help."},
    [FLAG_VERSION] = {"version", NULL, NULL, FOR_ALL, "Print the version."},
};
