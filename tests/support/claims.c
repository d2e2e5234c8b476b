#include "support/claims.h"

#include "base/calendar.h"
#include "support/check.h"

#include <ctype.h>

/* A '#' stands for the number. */
static const char *const WORDINGS[CLAIM_COUNT][5] = {
    [CLAIM_PLACE] = {"A new record", "Your best of", "Number # of your best"},
    [CLAIM_RECORD] = {"Record #"},
    [CLAIM_TRIES] = {"# try", "# tries"},
    [CLAIM_STREAK] = {"# day in a row", "# days in a row"},
    [CLAIM_MARK_TO_BEAT] = {"to beat: #", "Your friend: #"},
    [CLAIM_WON_BY] = {"You beat the ghost by #", "You beat your friend by #", "You beat"},
    [CLAIM_LOST_BY] = {"ghost won by #", "friend won by #", "ghost won", "friend won"},
    [CLAIM_DEAD_HEAT] = {"dead heat"},
    [CLAIM_TIE] = {"A tie"},
    [CLAIM_TODAY_WAITS] = {"still waiting"},
    [CLAIM_ALL_STARS] = {"# of 72 stars", "# star"}};

/* Reads "12" or "0:48.3", and moves past it. */
static int32_t take_number(const char **text) {
    char *end = NULL;
    long number = strtol(*text, &end, 10);
    if (end[0] == ':' && isdigit(end[1])) {
        number = number * 60 + strtol(end + 1, &end, 10);
        number = number * 10 + strtol(end + 1, &end, 10);
    }
    *text = end;
    return (int32_t)number;
}

static int32_t read_start(const char *text, const char *wording) {
    int32_t number = 1;
    for (; *wording != '\0'; wording++) {
        if (*wording == '#' && isdigit((unsigned char)*text)) {
            number = take_number(&text);
        } else if (*text++ != *wording) {
            return NO_CLAIM;
        }
    }
    return number;
}

static int32_t read_text(const char *text, const char *wording) {
    int32_t number = NO_CLAIM;
    for (; *text != '\0' && number == NO_CLAIM; text++) {
        number = read_start(text, wording);
    }
    return number;
}

static void add_words(const Panel *panel, Text *words) {
    for (int32_t i = 0; panel != NULL && i < panel->count; i++) {
        const PanelItem *item = &panel->items[i];
        text_print(words, "%s\n%s\n%s\n", item->text, item->value, item->card.sentence);
    }
}

int32_t claims_read(const Player *player, Claim claim) {
    Text words = {0};
    add_words(player_panel(player), &words);
    add_words(player_note(player), &words);
    int32_t number = NO_CLAIM;
    for (size_t i = 0; WORDINGS[claim][i] != NULL && number == NO_CLAIM; i++) {
        number = read_text(text_string(&words), WORDINGS[claim][i]);
    }
    text_free(&words);
    return number;
}

int32_t claims_stars(const Player *player) {
    const Panel *panel = player_panel(player);
    int32_t stars = 0;
    for (int32_t i = 0; i < panel->count; i++) {
        stars += panel->items[i].kind == ITEM_MARK && panel->items[i].is_highlighted;
    }
    return stars;
}

int32_t claims_best_on(const PanelItem *card) {
    int32_t best = read_text(card->value, "Best #");
    return best != NO_CLAIM ? best : 0;
}

bool claims_name_game(const Player *player, GameSetup game) {
    static const char *const OPPONENTS[] = {
        [OPPONENT_PERSON] = "2 players", "Easy rival", "Normal rival", "Hard rival"};
    BarStatus bar = player_bar(player);
    switch (game.kind) {
    case GAME_GARDEN:
        return read_text(bar.name, "Garden #") == game.garden;
    case GAME_DAY:
        return strcmp(bar.name, date_of(game.date).text) == 0;
    case GAME_DAILY:
        return strcmp(bar.name, "Daily") == 0;
    case GAME_MATCH:
        return strcmp(bar.name, OPPONENTS[game.opponent]) == 0;
    case GAME_RACE:
        return strcmp(bar.name, game.is_challenge ? "Challenge" : "Your ghost") == 0;
    default:
        return bar.name[0] == '\0';
    }
}
