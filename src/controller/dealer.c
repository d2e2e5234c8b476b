#include "controller/dealer.h"

#include "controller/game.h"
#include "controller/keeper.h"
#include "controller/screens.h"

Rules dealer_next_rules(const Snake *snake) {
    Rules chosen = options_to_rules(&snake->options);
    return snake->wants_daily ? launch_daily_rules(chosen.steering) : chosen;
}

static uint32_t daily_seed(const Snake *snake) {
    return launch_daily_seed(host_date(snake->host, true));
}

static bool is_todays_game(const Snake *snake, const SnakeModel *model) {
    Rules daily = launch_daily_rules(model->rules.steering);
    return model->seed == daily_seed(snake) && rules_equal(&model->rules, &daily);
}

static void take_up_game(Snake *snake) {
    Game *game = &snake->game;
    game->is_daily = is_todays_game(snake, &game->model);
    game->saved_frame = game->model.frame;
    game->saved_turns = game->recording.turns.count;
    game->rank = 0;
    game->is_copied = false;
    if (snake->launch.is_autopilot) {
        snake_model_set_pilot(&game->model, autopilot_begin(&game->autopilot));
    }
    game_show(snake, &game->model);
}

static void deal(Snake *snake) {
    Rules rules = dealer_next_rules(snake);
    uint32_t seed = snake->launch.has_seed ? snake->launch.seed : host_random(snake->host);
    snake_model_start(&snake->game.model, &rules, snake->wants_daily ? daily_seed(snake) : seed);
    take_up_game(snake);
}

/* Whether the launch's flags would leave the saved game's rules as they are. */
static bool launch_allows(const Snake *snake, const SnakeModel *saved) {
    if (snake->launch.is_daily) {
        return is_todays_game(snake, saved);
    }
    if (snake->launch.has_seed && snake->launch.seed != saved->seed) {
        return false;
    }
    Options asked = options_from_rules(&saved->rules);
    options_overlay(&asked, &snake->launch.overrides);
    Rules rules = options_to_rules(&asked);
    return rules_equal(&rules, &saved->rules);
}

static bool resume_saved_game(Snake *snake) {
    const Launch *launch = &snake->launch;
    bool wants_new = (launch->has_seed && !launch->is_reload) || launch->is_autopilot;
    return !wants_new && keeper_load_game(snake) && launch_allows(snake, &snake->game.model);
}

void dealer_begin(Snake *snake, Observer tracer) {
    SnakeModel *model = &snake->game.model;
    keeper_load_scores(snake);
    snake_model_observe(model, replay_recorder(&snake->game.recording));
    snake->wants_daily = snake->launch.is_daily;
    if (resume_saved_game(snake)) {
        take_up_game(snake);
        snake->wants_daily = snake->game.is_daily;
    } else {
        deal(snake);
    }
    if (tracer.notify != NULL) {
        snake_model_observe(model, tracer);
        tracer.notify(tracer.context, model, (ModelEvent){.kind = EVENT_STARTED});
    }
    screen_reset(snake, snake->launch.is_autopilot ? SCREEN_PLAYING : SCREEN_READY);
}

void dealer_start_new(Snake *snake) {
    if (game_is_in_progress(snake)) {
        keeper_put_game_away(snake);
    }
    deal(snake);
    screen_reset(snake, snake->launch.is_autopilot ? SCREEN_PLAYING : SCREEN_READY);
}

void dealer_follow_options(Snake *snake) {
    Rules rules = dealer_next_rules(snake);
    if (snake->game.model.frame == 0 && !rules_equal(&rules, &snake->game.model.rules)) {
        deal(snake);
    }
}
