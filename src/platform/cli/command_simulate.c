/* snake simulate */
#include "autopilot/autopilot.h"
#include "autopilot/rival.h"
#include "base/memory.h"
#include "controller/games/next_game.h"
#include "controller/host.h"
#include "formats/replay_text.h"
#include "platform/bot/bot.h"
#include "platform/cli/commands.h"
#include "platform/cli/trace.h"
#include "platform/desktop/drafts.h"
#include "platform/desktop/files.h"

#include <stdlib.h>

typedef struct {
    const CommandLine *line;
    Rules rules;
    GameSetup setup;
    bool is_garden; /* of the journey or of a day, so its seed stays */
    SnakeModel model;
    Autopilot autopilot;
    Rival rival;
    Bot *bot; /* or NULL */
    Replay recording;
    Trace trace;
} Simulation;

/* Returns false if the bot fails. */
static bool play_game(Simulation *simulation, uint32_t seed) {
    const CommandLine *line = simulation->line;
    SnakeModel *model = &simulation->model;
    KeyPlayer player = {.scripts = line->keys};
    Pilot keys = key_script_pilot(&player);
    snake_model_start(model, &simulation->rules, seed);
    if (line->launch.is_autopilot && simulation->bot == NULL) {
        snake_model_set_pilot(model, autopilot_begin(&simulation->autopilot));
    }
    if (rules_have_rival(&model->rules)) {
        rival_join(&simulation->rival, model);
    }
    while (snake_model_is_playing(model) && (uint32_t)model->frame < line->frames) {
        keys.steer(keys.context, model);
        if (simulation->bot != NULL && snake_model_move_is_due(model) &&
            !bot_take_turn(simulation->bot, model)) {
            return false;
        }
        snake_model_step(model);
    }
    return true;
}

static bool write_recording(const Simulation *simulation, Problem *problem) {
    const char *path = simulation->line->record_path;
    Text text = {0};
    bool is_written = path == NULL || (replay_text_write(&simulation->recording, &text, problem) &&
                                       file_write(path, text_span(&text), WAIT_FOR_EVER, problem));
    text_free(&text);
    return is_written || problem_locate(problem, "--record: cannot write %s", path);
}

static bool play_games(Simulation *simulation, uint32_t first_seed, Problem *problem) {
    const CommandLine *line = simulation->line;
    if (!trace_open(&simulation->trace, line->trace_path, problem)) {
        return false;
    }
    snake_model_observe(&simulation->model, trace_observer(&simulation->trace));
    if (line->record_path != NULL) {
        drafts_remove_of(line->record_path);
        snake_model_observe(&simulation->model, replay_recorder(&simulation->recording));
    }
    bool is_steered = true;
    for (uint32_t game = 0; game < line->games && is_steered && !ferror(stdout); game++) {
        is_steered = play_game(simulation, simulation->is_garden ? first_seed : first_seed + game);
        if (is_steered) {
            trace_print_result(&simulation->trace, &simulation->model, simulation->setup);
        }
    }
    return trace_close(&simulation->trace, problem) && write_recording(simulation, problem) &&
           (is_steered ||
            problem_set(problem, "at frame %d with seed %u, %s", simulation->model.frame,
                        simulation->model.seed, simulation->bot->failure.text));
}

static bool play_with_bot(Simulation *simulation, uint32_t first_seed, Problem *problem) {
    Bot bot;
    if (!bot_start(&bot, simulation->line->bot, simulation->line->bot_timeout, problem)) {
        return false;
    }
    simulation->bot = &bot;
    bool is_done = play_games(simulation, first_seed, problem);
    simulation->bot = NULL;
    bot_stop(&bot);
    return is_done;
}

Status command_simulate(const CommandLine *line, Problem *problem) {
    const Launch *launch = &line->launch;
    Options options = options_default();
    if (!launch_apply(launch, &options, problem)) {
        problem_set(problem, "--%s", problem->text);
        return STATUS_MISUSED;
    }
    Simulation *simulation = memory_new(sizeof *simulation);
    simulation->line = line;
    Planning planning = {&options, launch, host_date(NULL, false), host_date(NULL, true)};
    GamePlan plan = next_game_preview((GameRequest){game_setup_of_launch(launch)}, &planning);
    uint32_t seed = plan.has_seed ? plan.seed : host_random(NULL);
    simulation->rules = plan.rules;
    simulation->setup = plan.setup;
    simulation->is_garden = launch->garden != 0 || launch->day != 0;
    bool is_done = (line->bot != NULL ? play_with_bot : play_games)(simulation, seed, problem);
    replay_free(&simulation->recording);
    free(simulation);
    return is_done ? STATUS_DONE : STATUS_FAILED;
}
