/* The core of the controller. It starts the model, steers it, advances it, and has the view draw
 * it. */
#include "controller/snake.h"

#include "controller/games/autosave.h"
#include "controller/games/next_game.h"
#include "controller/scene.h"

/* ---- Starting ---- */

/* The view observes the model, so the model reports every event to it from now on. */
void snake_show(Snake *snake, Game *game) {
    snake->game = game;
    snake_model_observe(&game->model, snake_view_watch(&snake->view, &game->model));
    snake_model_observe(&game->model, repainter_watch(&snake->repainter));
    game->type = game_type_of(game->setup.kind);
}

static void begin(Snake *snake, Game *game) {
    snake_show(snake, game);
    if (snake->tracer.notify != NULL) {
        snake_model_observe(&game->model, snake->tracer);
        snake->tracer.notify(snake->tracer.context, &game->model, (ModelEvent){EVENT_STARTED});
    }
    game_add_computers(game);
    game_find_names(game, &snake->store);
    autosave_begin(game, &snake->store, snake->host);
    snake_rank(snake, false);
    snake->copy_state = COPY_UNTRIED;
}

/* Saves the player's game before another replaces it. The rounds of a match share an id, so going
 * on to the next round does not count as leaving the match. */
static void leave_for(Snake *snake, const GameId *next) {
    GameStatus status = game_id_equals(&snake->own.id, next) ? STATUS_PAUSED : STATUS_LEFT;
    autosave_leave(&snake->own, status, &snake->store, snake->host);
}

void snake_start(Snake *snake, const GamePlan *plan) {
    leave_for(snake, &plan->id);
    game_prepare(&snake->own, plan);
    snake_model_start(&snake->own.model, &plan->rules, plan->seed);
    begin(snake, &snake->own);
}

void snake_restore(Snake *snake, Loader *loader) {
    leave_for(snake, &loader->game.id);
    game_restore(&snake->own, loader);
    begin(snake, &snake->own);
}

/* ---- Steering ---- */

bool snake_is_board_turned(const Snake *snake) {
    return layout_turns(snake->viewport, &snake->game->model.rules.maze);
}

/* Absolute keys mean directions on the screen, so they are converted if the board is drawn rotated.
 * Relative keys always mean the snake's own left and right. */
void snake_steer(Snake *snake, int player, Direction key) {
    SnakeModel *model = &snake->game->model;
    if (model->rules.steering == STEERING_ABSOLUTE) {
        key = layout_board_way(snake_is_board_turned(snake), key);
    }
    if (game_wake_for(snake->game, player)) {
        snake_model_steer(model, player, key);
        game_resume_if_turning(snake->game);
    }
}

void snake_steer_toward(Snake *snake, int player, Direction side) {
    Direction heading = layout_board_way(snake_is_board_turned(snake), side);
    if (game_wake_for(snake->game, player)) {
        snake_model_steer_toward(&snake->game->model, player, heading);
        game_resume_if_turning(snake->game);
    }
}

/* ---- Advancing ---- */

void snake_rank(Snake *snake, bool has_ended) {
    bests_load(&snake->bests, &snake->store);
    snake->game->standing = snake->game->type->rank(snake->game, &snake->bests, has_ended);
}

static void end_game(Snake *snake) {
    snake->game->phase = PHASE_ENDING;
    if (snake->game->steered_by != BY_REPLAY) {
        autosave_ended(snake->game, &snake->store, snake->host);
        snake_rank(snake, true);
    }
}

void snake_advance(Snake *snake, int64_t elapsed) {
    Game *game = snake->game;
    bool had_record = game_has_broken_record(game);
    bool is_steady = game_is_players_own(game)
                         ? snake_model_advance(&game->model, elapsed, INT32_MAX)
                         : game_advance_unattended(game, elapsed);
    game_advance_ghost(game);
    if (!is_steady) {
        snake_pause(snake); /* the computer stalled, and no player could have followed */
    } else if (game_is_over(game)) {
        end_game(snake);
    } else {
        autosave_running(game, &snake->store, snake->host);
    }
    if (!had_record && game_has_broken_record(game)) {
        snake_view_add_sound(&snake->view, SOUND_RECORD);
    }
}

void snake_pause(Snake *snake) {
    if (game_pause(snake->game)) {
        autosave_paused(snake->game, &snake->store, snake->host);
    }
}

void snake_retire(Snake *snake) {
    snake_model_retire(&snake->game->model);
    end_game(snake);
}

/* ---- Drawing ---- */

Scene snake_scene(const Snake *snake) {
    Scene scene = scene_compose(snake->game, &snake->screens, &snake->preferences, snake->viewport,
                                bests_are_unsaved(&snake->store));
    scene.look = snake->bests.worn_look;
    scene.has_touch_screen = host_traits(snake->host).has_touch_screen;
    if (snake->shows_coordinates) {
        scene_add_coordinates(&scene, snake->game, &snake->pointer);
    }
    return scene;
}

/* The repainter gives the same picture as snake_view_draw, but draws only what has changed. */
Patches snake_draw(Snake *snake, Canvas *canvas) {
    Scene scene = snake_scene(snake);
    return repainter_paint(&snake->repainter, &snake->view, canvas, &scene);
}
