#include "controller/screens/races.h"

#include <stdlib.h>

static Score score_of(const Replay *game) {
    return score_new(game, (Date){0}, (GameId){0});
}

void races_introduce(const Situation *situation, Panel *panel) {
    const Ghost *ghost = situation->game->ghost;
    Score mark = score_of(&ghost->recording);
    panel_add(panel, ITEM_TITLE, ghost->is_challenge ? "A challenge!" : "Race the ghost");
    panel_add(panel, ITEM_CHEER, mark.time > 0 ? "Time to beat: %s" : "Score to beat: %s",
              score_label(mark.score, mark.time).text);
    panel_add(panel, ITEM_TEXT, "%s", store_game_name(situation->store, &ghost->recording).text);
}

void races_report(const Game *game, const char *copy_label, Panel *panel) {
    Score own = score_of(&game->recording);
    Score mark = score_of(&game->ghost->recording);
    int comparison = score_compare(&own, &mark);
    if (comparison == 0) {
        panel_add(panel, ITEM_CHEER, "A dead heat with the ghost!");
    } else if ((own.time > 0) != (mark.time > 0)) {
        panel_add(panel, ITEM_CHEER, comparison > 0 ? "You beat the ghost!" : "The ghost won");
    } else {
        panel_add(panel, ITEM_CHEER,
                  comparison > 0 ? "You beat the ghost by %s!" : "The ghost won by %s",
                  score_label(abs(own.score - mark.score), abs(own.time - mark.time)).text);
    }
    if (game->ghost->is_challenge) {
        panel_add(panel, ITEM_TEXT, "%s gives a line to send back", copy_label);
    }
}
