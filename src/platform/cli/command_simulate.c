/* snake simulate */
#include "controller/host.h"
#include "platform/cli/commands.h"
#include "platform/cli/flag_bots.h"
#include "platform/cli/simulation.h"
#include "platform/cli/trace.h"

static bool write_recording(const Simulation *simulation, Problem *problem) {
    const char *path = simulation->line->record_path;
    return path == NULL || simulation_write_replay(simulation, path, problem) ||
           problem_locate(problem, "--record: cannot write %s", path);
}

/* Sets the problem to say which bot failed and where. Always returns false. */
static bool explain_failure(const SnakeModel *model, Bot *const bots[MAX_PLAYERS],
                            Problem *problem) {
    bool is_first = bots[PLAYER_ONE] != NULL && bots[PLAYER_ONE]->state == BOT_FAILED;
    return problem_set(problem, "%sat frame %d with seed %u, %s",
                       is_first ? "" : "--bot2: ", model->frame, model->seed,
                       bots[is_first ? PLAYER_ONE : PLAYER_TWO]->failure.text);
}

static bool play_games(Simulation *simulation, Bot *const bots[MAX_PLAYERS], Problem *problem) {
    const CommandLine *line = simulation->line;
    SnakeModel *model = &simulation->model;
    Trace trace;
    if (!trace_open(&trace, line->trace_path, problem)) {
        return false;
    }
    snake_model_observe(model, trace_observer(&trace));
    if (line->record_path != NULL) {
        simulation_record(simulation);
    }
    bool is_steered = true;
    for (uint32_t game = 0; game < line->games && is_steered && !ferror(stdout); game++) {
        is_steered = simulation_play(simulation, game, bots);
        if (is_steered) {
            trace_print_result(&trace, model, simulation->plan.setup);
        }
    }
    snake_model_forget_observers(model);
    return trace_close(&trace, problem) && write_recording(simulation, problem) &&
           (is_steered || explain_failure(model, bots, problem));
}

Status command_simulate(const CommandLine *line, Problem *problem) {
    Simulation *simulation = simulation_new(line, host_random(NULL), problem);
    if (simulation == NULL) {
        return STATUS_MISUSED;
    }
    Bot *bots[MAX_PLAYERS];
    bool is_done = flag_bots_start(bots, line, problem) && play_games(simulation, bots, problem);
    flag_bots_stop(bots);
    simulation_free(simulation);
    return is_done ? STATUS_DONE : STATUS_FAILED;
}
