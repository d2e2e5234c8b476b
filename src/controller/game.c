#include "controller/game.h"

#include "controller/keeper.h"
#include "controller/screens.h"

enum { FRAMES_BETWEEN_SAVES = FRAMES_PER_SECOND };

void game_show(Snake *snake, SnakeModel *model) {
    snake_model_forget(model, &snake->view);
    snake_model_observe(model, snake_view_watch(&snake->view, model));
    screen_apply_style(snake);
    RuleSet rules = rule_set_of(&model->rules);
    ScoreTable table = scores_for(&snake->scores, &rules);
    snake->best = table.count > 0 ? table.scores[0].score : 0;
}

void game_resume(Snake *snake) {
    if (snake_screen(snake) == SCREEN_READY) {
        screen_replace(snake, SCREEN_PLAYING);
    }
}

void game_pause(Snake *snake) {
    if (snake_screen(snake) == SCREEN_PLAYING) {
        screen_replace(snake, SCREEN_READY);
        if (!snake->playback.is_active) {
            keeper_save_game(snake);
        }
    }
}

void game_steer(Snake *snake, Direction key) {
    game_resume(snake);
    if (!snake->launch.is_autopilot && !snake->playback.is_active) {
        snake_model_steer(&snake->game.model, key);
    }
}

void game_advance(Snake *snake, int64_t elapsed) {
    Game *game = &snake->game;
    if (!snake_model_advance(&game->model, elapsed, INT32_MAX)) {
        game_pause(snake);
    } else if (game->model.state != STATE_PLAYING) {
        /* Without a fly there is no score to speak of, even where length alone gives points. */
        if (!snake->launch.is_autopilot && game->model.eaten > 0) {
            keeper_enter_score(snake);
        }
        keeper_put_game_away(snake);
        screen_replace(snake, SCREEN_ENDING);
    } else if (game->model.frame - game->saved_frame >= FRAMES_BETWEEN_SAVES &&
               snake->saver.jobs_waiting == 0) {
        keeper_save_game(snake);
    }
}
