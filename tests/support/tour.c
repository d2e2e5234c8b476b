#include "support/tour.h"

#include "formats/challenge_code.h"
#include "formats/progress_text.h"
#include "options/launch.h"

#include <string.h>

static void glance(const Tour *tour) {
    player_look(tour->player);
    tour->visit(tour->player, tour->context);
}

/* Ends with the focus where it was. */
static void stop(const Tour *tour) {
    int32_t first = player_panel(tour->player)->focus;
    do {
        glance(tour);
        player_press(tour->player, "Tab");
    } while (player_panel(tour->player)->focus != first);
}

static void enter(const Tour *tour, const char *label) {
    player_choose(tour->player, label);
    stop(tour);
}

static void press(const Tour *tour, const char *keys) {
    player_press(tour->player, keys);
    stop(tour);
}

static void start(const Tour *tour, const char *flags) {
    player_start(tour->player, flags);
    player_resize(tour->player, tour->viewport);
    stop(tour);
}

static void play_to_the_end(const Tour *tour, int32_t flies) {
    player_catch(tour->player, flies);
    glance(tour);
    player_finish_game(tour->player, flies);
    player_wait(tour->player, 5);
    stop(tour);
}

/* Shows the first few values of each chooser on the page, and puts them back. The language stays.
 */
static void turn_choosers(const Tour *tour) {
    enum { MOST_VALUES = 7 };
    const Panel *panel = player_panel(tour->player);
    for (int32_t i = 0; i < panel->count; i++) {
        bool is_turned = panel->items[i].kind == ITEM_CHOOSER &&
                         strcmp(panel->items[i].text, tr(panel->language, "Language")) != 0;
        for (int turn = 0;
             is_turned && turn < MOST_VALUES && !(panel->items[i].repeats && turn > 0); turn++) {
            player_step(tour->player, panel->items[i].text, 1);
            glance(tour);
        }
    }
    player_choose(tour->player, "Reset");
}

static void tour_options(const Tour *tour) {
    static const char *const PAGES[] = {"Board", "Game", C_("page of options", "Look"), "Sound",
                                        "Keys"};
    player_choose(tour->player, "Options");
    for (size_t i = 0; i < sizeof PAGES / sizeof *PAGES; i++) {
        enter(tour, PAGES[i]);
        turn_choosers(tour);
    }
    player_choose(tour->player, "W");
    glance(tour);
    player_press(tour->player, "M"); /* refused, or else taken */
    glance(tour);
    player_press(tour->player, "Backspace");
    player_choose(tour->player, "I");
    press(tour, "BracketRight");
    enter(tour, "Two players");
    player_press(tour->player, "Escape");
    player_choose(tour->player, "Reset");
    player_press(tour->player, "Escape");
}

static void tour_own_game(const Tour *tour) {
    start(tour, "seed=1 speed=24");
    play_to_the_end(tour, 3);
    enter(tour, "Watch, race or share");
    enter(tour, "Watch the replay");
    press(tour, "Down Down Space");
    player_press(tour->player, "End Space");
    player_wait(tour->player, 2);
    stop(tour);
    enter(tour, "Race its ghost");
    player_catch(tour->player, 1);
    press(tour, "M");
    press(tour, "Space");
    player_press(tour->player, "Space");
    glance(tour);
    press(tour, "Escape");
    enter(tour, "Scores and saves");
    enter(tour, "Best scores");
    player_press(tour->player, "Escape Escape");
    enter(tour, "Help");
    player_press(tour->player, "Escape");
    tour_options(tour);
    player_choose(tour->player, "New game");
    player_press(tour->player, "Escape");
    player_choose(tour->player, "Scores and saves");
    enter(tour, "Unfinished games");
}

static void tour_other_games(const Tour *tour) {
    start(tour, "seed=1");
    press(tour, "G");
    enter(tour, "The journey");
    enter(tour, "Wardrobe");
    player_press(tour->player, "Escape");
    while (player_panel(tour->player)->items[player_panel(tour->player)->focus].card.number != 1) {
        player_press(tour->player, "Tab");
    }
    press(tour, "Enter");
    play_to_the_end(tour, 99);
    player_press(tour->player, "G");
    enter(tour, "Today's garden");
    play_to_the_end(tour, 20);
    enter(tour, "Calendar");
    player_press(tour->player, "Escape");
    player_press(tour->player, "G");
    enter(tour, "A rival");
    press(tour, "Enter");
    play_to_the_end(tour, 0);
    player_press(tour->player, "G");
    enter(tour, "Two players");
    play_to_the_end(tour, 0);
}

static void tour_troubles(const Tour *tour) {
    tour->player->host->is_read_only = true;
    start(tour, "seed=1 mode=rush");
    Problem problem;
    launch_set(&(Launch){0}, span_of("speed"), span_of("99"), &problem);
    snake_notify(tour->player->snake, &problem);
    stop(tour);
    player_catch(tour->player, 2);
    tour->player->model->players[PLAYER_ONE].eaten = 1234; /* for a wide score */
    press(tour, "M");
    press(tour, "Space");
    player_press(tour->player, "R");
    play_to_the_end(tour, 2);
    enter(tour, "Play again");
}

static void tour_gardens(const Tour *tour) {
    Progress progress = {0};
    Text text = {0};
    for (int32_t number = 1; number <= GARDEN_COUNT; number++) {
        progress_merge_garden(&progress, number, (GardenRecord){2, 5000});
    }
    progress_merge_day(&progress, (DayRecord){host_date(tour->player->host, false), 123, 12});
    progress_text_write(&progress, &text);
    fake_put(tour->player->host, "progress.txt", text_span(&text));
    text_free(&text);
    progress_free(&progress);
    start(tour, "seed=1");
    press(tour, "G");
    enter(tour, "The journey");
    press(tour, "Enter");
}

static void tour_long_name(const Tour *tour) {
    start(tour, "seed=1");
    snake_open_file(tour->player->snake, "long.txt",
                    span_of("name = WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW\n"
                            "########\n#......#\n#......#\n#.>....#\n#......#\n########\n"));
    stop(tour);
    player_open_options(tour->player, "Board");
    stop(tour);
    player_press(tour->player, "Escape");
    player_choose(tour->player, "Scores and saves");
    enter(tour, "Best scores");
    enter(tour, "Choose another game");
}

/* It follows tour_long_name, whose maze it sends to itself. */
static void tour_sending(const Tour *tour) {
    Player *player = tour->player;
    Text code = {0};
    start(tour, "seed=1");
    player_finish_game(player, 1);
    ChallengeNotes notes = {.answer = {true, 1234}};
    challenge_write(player_recording(player), &notes, &code, &(Problem){0});
    snake_open_challenge(player->snake, text_span(&code));
    text_free(&code);
    stop(tour);
    enter(tour, "Its maze");
    player_press(player, "Escape");
    play_to_the_end(tour, 0);
    enter(tour, "Watch or share");
    player_press(player, "Escape Escape");
    player_choose_in_records(player, "Best scores");
    enter(tour, "Send");
    press(tour, "Tab Enter");
}

static void tour_editor(const Tour *tour) {
    start(tour, "seed=1");
    player_press(tour->player, "G");
    enter(tour, "Draw a maze");
    press(tour, "Down Down Down Down Enter");
    enter(tour, "Undo");
    enter(tour, C_("tool that places the start", "Start"));
    enter(tour, "Size");
    player_press(tour->player, "Escape");
    player_choose(tour->player, "Name");
    snake_type_text(tour->player->snake, span_of("WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"));
    stop(tour);
    press(tour, "Enter");
    enter(tour, "Save");
    enter(tour, "Mazes");
    enter(tour, "Delete");
}

void tour_screens(Player *player, Tour tour) {
    tour.player = player;
    player_kill(player);
    fake_reset(player->host);
    player->host->is_browser = true;
    player->host->makes_up_language = strcmp(tour.language, MADE_UP_LANGUAGE) == 0;
    player->host->languages = player->host->makes_up_language ? "de" : tour.language;
    tour_own_game(&tour);
    player->host->has_touch_screen = true;
    tour_other_games(&tour);
    tour_gardens(&tour);
    tour_long_name(&tour);
    tour_sending(&tour);
    tour_editor(&tour);
    tour_troubles(&tour);
}
