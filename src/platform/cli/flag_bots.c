#include "platform/cli/flag_bots.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

static void warn_of_first(void *program, const Problem *warning) {
    fprintf(stderr, "%s: %s\n", (const char *)program, warning->text);
}

static void warn_of_second(void *program, const Problem *warning) {
    fprintf(stderr, "%s: --bot2: %s\n", (const char *)program, warning->text);
}

bool flag_bots_start(Bot *bots[MAX_PLAYERS], const CommandLine *line, Problem *problem) {
    bool is_started = true;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        BotSetup setup = {line->bots[player], line->bot_timeout,
                          .warnings = {player == PLAYER_ONE ? warn_of_first : warn_of_second,
                                       (void *)line->program}};
        bots[player] = is_started && setup.command != NULL ? memory_new(sizeof(Bot)) : NULL;
        if (bots[player] != NULL) {
            is_started = bot_start(bots[player], setup, problem);
        }
    }
    return is_started;
}

void flag_bots_stop(Bot *bots[MAX_PLAYERS]) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (bots[player] != NULL) {
            bot_stop(bots[player]);
        }
        free(bots[player]);
    }
}
