#include "support/player.h"

#include "autopilot/autopilot.h"
#include "base/memory.h"
#include "controller/snake.h"
#include "formats/challenge_code.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "The player could not go on: %s\n", what);
        abort();
    }
}

/* ---- The insides of the controller and the view ---- */

static SnakeModel *own_model(const Player *player) {
    return &player->snake->own.model;
}

const char *player_screen(const Player *player) {
    return stack_top(&player->snake->screens)->type->name;
}

const Panel *player_panel(const Player *player) {
    static const Panel NONE;
    const Panel *panel = snake_scene(player->snake).panel;
    return panel != NULL ? panel : &NONE;
}

const Panel *player_note(const Player *player) {
    return snake_scene(player->snake).note;
}

Box player_note_box(const Player *player) {
    return player_note(player) != NULL ? player->snake->view.note_layout.card : (Box){0};
}

BarStatus player_bar(const Player *player) {
    return snake_scene(player->snake).bar;
}

GameId player_game_id(const Player *player) {
    return player->snake->own.id;
}

GameSetup player_setup_of_game(const Player *player) {
    return player->snake->own.setup;
}

const char *player_game_name(const Player *player) {
    return player->snake->own.name.text;
}

const char *player_notice(const Player *player) {
    const Panel *note = player_note(player);
    const char *notice = note != NULL ? note->notice : player_panel(player)->notice;
    return notice[0] != '\0' ? notice : NULL;
}

const Layout *player_layout(const Player *player) {
    return &player->snake->view.layout;
}

const PanelLayout *player_panel_layout(const Player *player) {
    return &player->snake->view.panel_layout;
}

const SnakeModel *player_shown_model(const Player *player) {
    return &player->snake->game->model;
}

const SnakeModel *player_ghost(const Player *player) {
    return snake_scene(player->snake).ghost;
}

const Replay *player_ghost_recording(const Player *player) {
    const Ghost *ghost = player->snake->own.ghost;
    return ghost != NULL ? &ghost->recording : NULL;
}

Rules player_chosen_rules(const Player *player) {
    return options_to_rules(&player->snake->preferences.in_force);
}

ScoreBar player_score_bar(const Player *player) {
    return score_bar_of(player_shown_model(player), player_bar(player));
}

int32_t player_best(const Player *player) {
    return player_score_bar(player).status.best;
}

const Replay *player_recording(const Player *player) {
    return &player->snake->own.recording;
}

Direction player_heading(const Player *player) {
    return turn_queue_last(&own_model(player)->players[PLAYER_ONE].turns);
}

Style player_style(const Player *player) {
    return snake_scene(player->snake).style;
}

void player_paint_board(const Player *player, Canvas *canvas) {
    Scene scene = snake_scene(player->snake);
    BoardPicture board;
    snake_view_compose_board(&player->snake->view, canvas, &scene, &board);
    picture_paint_board(&board);
}

void player_repaint_all(Player *player) {
    repainter_forget(&player->snake->repainter);
}

/* ---- The rest needs only those, and controller/entry_points.h ---- */

bool player_is_on(const Player *player, const char *screen) {
    return strcmp(player_screen(player), screen) == 0;
}

const char *player_focused(const Player *player) {
    const Panel *panel = player_panel(player);
    return panel->count > 0 ? panel->items[panel->focus].text : "";
}

Player *player_new(void) {
    Player *player = memory_new(sizeof *player);
    player->host = memory_new(sizeof *player->host);
    return player;
}

int player_setup(void **state) {
    *state = player_new();
    return 0;
}

int player_teardown(void **state) {
    player_free(*state);
    return 0;
}

Player *player_beside(Player *first) {
    Player *second = player_new();
    second->host->owner = first->host;
    second->host->draws = first->host->draws + 1000; /* so that its chance is its own */
    return second;
}

void player_free(Player *player) {
    player_kill(player);
    text_free(&player->reading);
    picture_free(&player->picture);
    fake_reset(player->host);
    free(player->host);
    free(player);
}

void player_kill(Player *player) {
    if (player->snake != NULL) {
        fake_lose_jobs(player->host);
        snake_free(player->snake);
    }
    player->snake = NULL;
}

static void start(Player *player, const char *flags, const Challenge *challenge) {
    Launch launch = launch_default();
    Problem problem = {0};
    for (Span rest = span_of(flags); rest.length > 0;) {
        Span value = span_take_word(&rest);
        Span name = span_take_until(&value, '=');
        launch.is_daily |= span_is(name, "daily");
        launch.is_reload |= span_is(name, "reload");
        launch.is_autopilot |= span_is(name, "autopilot");
        require(value.length == 0 || launch_set(&launch, name, value, &problem), problem.text);
    }
    player_kill(player);
    require(snake_new(&player->snake, player->host, &launch, &problem), problem.text);
    snake_begin(player->snake, challenge, (Observer){0});
    player->model = own_model(player);
    snake_set_viewport(player->snake, (Viewport){752, 620, 1});
    snake_tick(player->snake, player->now);
}

void player_start(Player *player, const char *flags) {
    start(player, flags, NULL);
}

void player_start_with_challenge(Player *player, const char *flags, const char *code) {
    Challenge challenge = {0};
    Problem problem;
    require(challenge_read(span_of(code), &challenge, &problem), problem.text);
    start(player, flags, &challenge);
    replay_free(&challenge.game);
}

void player_start_afresh(Player *player, const char *flags) {
    player_kill(player);
    fake_reset(player->host);
    player_start(player, flags);
}

void player_play_for(Player *player, const char *flags, double seconds) {
    player_start(player, flags);
    player_press(player, "Space");
    player_wait(player, seconds);
}

void player_resize(Player *player, Viewport viewport) {
    picture_resize(&player->picture, viewport.width, viewport.height);
    snake_set_viewport(player->snake, viewport);
    snake_paint(player->snake, player->picture.canvas);
}

Patches player_look(Player *player) {
    if (player->picture.canvas == NULL) {
        picture_resize(&player->picture, 752, 620);
    }
    Patches patches = snake_paint(player->snake, player->picture.canvas);
    snake_tick(player->snake, player->now);
    return patches;
}

static void read_control(void *text, const Control *control) {
    text_print(text, "%s. ", control->name);
}

const char *player_read_screen(Player *player) {
    player_look(player);
    text_free(&player->reading);
    snake_list_controls(player->snake, (ControlSink){read_control, &player->reading});
    return text_string(&player->reading);
}

void player_press(Player *player, const char *keys) {
    for (Span rest = span_of(keys); rest.length > 0;) {
        Key key = key_from_name(span_take_word(&rest));
        require(key != KEY_NONE, keys);
        snake_press_key(player->snake, (KeyPress){.key = key});
        snake_tick(player->snake, player->now);
    }
}

void player_focus(Player *player, const char *label) {
    label = tr(player_panel(player)->language, label);
    for (int presses = 0; strcmp(player_focused(player), label) != 0; presses++) {
        require(presses < MAX_ITEMS, label);
        player_press(player, "Tab");
    }
}

void player_choose(Player *player, const char *label) {
    player_focus(player, label);
    player_press(player, "Enter");
}

void player_step(Player *player, const char *label, int32_t step) {
    player_focus(player, label);
    player_press(player, step > 0 ? "Right" : "Left");
}

void player_open_options(Player *player, const char *page) {
    player_press(player, "Escape");
    player_choose(player, "Options");
    player_choose(player, page);
}

void player_choose_for_game(Player *player, const char *label) {
    require(player_is_on(player, "result"), label);
    while (strncmp(player_focused(player), "Watch", strlen("Watch")) != 0) {
        player_press(player, "Tab");
    }
    player_press(player, "Enter");
    player_choose(player, label);
}

void player_choose_in_records(Player *player, const char *label) {
    player_choose(player, "Scores and saves");
    player_choose(player, label);
}

void player_wait(Player *player, double seconds) {
    int64_t end = player->now + (int64_t)ceil(seconds * MICROSECONDS);
    do {
        int64_t next = snake_next_tick(player->snake, MICROSECONDS / 60);
        player->now = next < end ? next : end;
        snake_tick(player->snake, player->now);
    } while (player->now < end);
}

int32_t player_find(const Player *player, const char *text) {
    const Panel *panel = player_panel(player);
    for (int32_t i = 0; i < panel->count; i++) {
        if (strstr(panel->items[i].text, text) != NULL) {
            return i;
        }
    }
    return NO_ITEM;
}

void player_point(Player *player, PointerPhase phase, Point point, int32_t finger) {
    int64_t time = player->now + player->hesitation;
    snake_point(player->snake, (PointerEvent){phase, point, finger != MOUSE, finger, time});
    snake_tick(player->snake, player->now);
}

void player_tap(Player *player, Point point, int32_t finger) {
    player_point(player, POINTER_DOWN, point, finger);
    player_point(player, POINTER_UP, point, finger);
    player_look(player);
}

void player_click_at(Player *player, Point point) {
    player->hesitation += MICROSECONDS;
    player_point(player, POINTER_MOVE, point, MOUSE);
    player_tap(player, point, MOUSE);
}

void player_scroll_to(Player *player, int32_t item) {
    PanelLayout wanted = *player_panel_layout(player);
    panel_layout_reveal(&wanted, item);
    snake_scroll(player->snake, (int32_t)(wanted.scroll - player_panel_layout(player)->scroll));
    player_look(player);
}

Point player_locate(Player *player, const char *text, int32_t step) {
    player_look(player);
    const Panel *panel = player_panel(player);
    const PanelLayout *layout = player_panel_layout(player);
    for (int32_t i = 0; i < panel->count; i++) {
        if (panel_item_is_active(&panel->items[i]) && strcmp(panel->items[i].text, text) == 0) {
            player_scroll_to(player, i);
            Box box = layout->items[i];
            box = step != 0 ? panel_layout_chooser_part(&panel->items[i], box, step) : box;
            return box_centre(panel_layout_pixels(layout, box));
        }
    }
    require(false, text);
    return (Point){0, 0};
}

void player_click(Player *player, const char *text) {
    player_click_at(player, player_locate(player, text, 0));
}

void player_catch(Player *player, int32_t flies) {
    Autopilot *helper = memory_new(sizeof *helper);
    snake_model_set_pilot(player->model, autopilot_begin(helper));
    if (player_is_on(player, "ready")) {
        player_press(player, "Space");
    }
    while (snake_model_is_playing(player->model) &&
           player->model->players[PLAYER_ONE].eaten < flies) {
        require(player_panel(player)->count == 0, "the game is not running");
        player_wait(player, 1.0 / FRAMES_PER_SECOND);
    }
    snake_model_set_pilot(player->model, (Pilot){0});
    free(helper);
}

void player_finish_game(Player *player, int32_t flies) {
    player_catch(player, flies);
    while (snake_model_is_playing(player->model)) {
        require(player_panel(player)->count == 0, "the game is not running");
        player_wait(player, 1.0 / FRAMES_PER_SECOND);
    }
    player_wait(player, 1.4);
}
