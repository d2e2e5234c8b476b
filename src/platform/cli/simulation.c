#include "platform/cli/simulation.h"

#include "base/memory.h"
#include "controller/games/next_game.h"
#include "controller/host.h"
#include "formats/replay_text.h"
#include "platform/desktop/drafts.h"
#include "platform/desktop/files.h"

#include <stdlib.h>

Simulation *simulation_new(const CommandLine *line, uint32_t default_seed, Problem *problem) {
    const Launch *launch = &line->launch;
    Options options = options_default();
    if (!launch_apply(launch, &options, problem)) {
        problem_set(problem, "--%s", problem->text);
        return NULL;
    }
    Simulation *simulation = memory_new(sizeof *simulation);
    Planning planning = {&options, launch, host_date(NULL, false), host_date(NULL, true)};
    simulation->line = line;
    simulation->plan = next_game_preview((GameRequest){game_setup_of_launch(launch)}, &planning);
    if (!simulation->plan.has_seed) {
        simulation->plan.seed = default_seed;
    }
    simulation->is_garden = launch->garden != 0 || launch->day != 0;
    return simulation;
}

void simulation_record(Simulation *simulation) {
    snake_model_observe(&simulation->model, replay_recorder(&simulation->recording));
}

/* The second bot is asked even if the first has failed, so that neither side is favoured. */
static bool ask_bots(Bot *const bots[MAX_PLAYERS], SnakeModel *model) {
    bool have_answered = true;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        have_answered &= bots[player] == NULL || bot_take_turn(bots[player], model, player);
    }
    return have_answered;
}

bool simulation_play(Simulation *simulation, uint32_t game, Bot *const bots[MAX_PLAYERS]) {
    const CommandLine *line = simulation->line;
    SnakeModel *model = &simulation->model;
    KeyPlayer player = {.scripts = line->keys};
    Pilot keys = key_script_pilot(&player);
    snake_model_start(model, &simulation->plan.rules,
                      simulation->plan.seed + (simulation->is_garden ? 0 : game));
    if (line->launch.is_autopilot && bots[PLAYER_ONE] == NULL) {
        snake_model_set_pilot(model, autopilot_begin(&simulation->autopilot));
    }
    if (rules_have_rival(&model->rules)) {
        rival_join(&simulation->rival, model);
    }
    while (snake_model_is_playing(model) && (uint32_t)model->frame < line->frames) {
        keys.steer(keys.context, model);
        if (snake_model_move_is_due(model) && !ask_bots(bots, model)) {
            return false;
        }
        snake_model_step(model);
    }
    return true;
}

bool simulation_write_replay(const Simulation *simulation, const char *path, Problem *problem) {
    Text text = {0};
    drafts_remove_of(path);
    bool is_written = replay_text_write(&simulation->recording, &text, problem) &&
                      file_write(path, text_span(&text), WAIT_FOR_EVER, problem);
    text_free(&text);
    return is_written;
}

void simulation_free(Simulation *simulation) {
    replay_free(&simulation->recording);
    free(simulation);
}
