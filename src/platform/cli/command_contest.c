/* snake contest. Only the bots of the current game are running, so that no other can slow them. */
#include "platform/cli/commands.h"
#include "platform/cli/entrants.h"
#include "platform/cli/simulation.h"
#include "platform/desktop/files.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <unistd.h>

/* The limit for each entrant, so that one noisy bot cannot fill a pipe or bury other messages. */
enum { MOST_ERROR_LINES = 100 };

typedef struct {
    const CommandLine *line;
    Simulation *simulation;
    Entrants entrants;
    size_t games_played;
    bool has_lost_replay;
} Contest;

/* An entrant whose turn it is to play. */
typedef struct {
    const Contest *contest;
    Entrant *entrant;
    Bot bot;
    bool is_running;
} Contender;

/* ---- Messages ---- */

static void clear_progress(void) {
    if (isatty(STDERR_FILENO)) {
        fputs("\r\033[K", stderr);
    }
}

static void show_progress(const Contest *contest) {
    size_t count = contest->entrants.count;
    size_t games = contest->line->games * count * (contest->line->is_duel ? count - 1 : 1);
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\rPlaying game %zu of %zu", contest->games_played + 1, games);
    }
}

static void tell(const Contender *contender, const char *message) {
    clear_progress();
    fprintf(stderr, "%s: %s: %s\n", contender->contest->line->program, contender->entrant->name,
            message);
}

static void tell_warning(void *context, const Problem *warning) {
    Contender *contender = context;
    if (!contender->entrant->is_warned) {
        tell(contender, warning->text);
    }
    contender->entrant->is_warned = true;
}

static void tell_error_line(void *context, const Problem *line) {
    Contender *contender = context;
    Entrant *entrant = contender->entrant;
    if (entrant->error_lines < MOST_ERROR_LINES) {
        clear_progress();
        fprintf(stderr, "[%s] %s\n", entrant->name, line->text);
    } else if (entrant->error_lines == MOST_ERROR_LINES) {
        tell(contender, "the rest of its stderr is not shown; simulate shows all of it");
    }
    entrant->error_lines = MIN(entrant->error_lines, MOST_ERROR_LINES) + 1;
}

/* ---- Replays ---- */

static bool prepare_folder(const char *folder, Problem *problem) {
    g_autofree char *path = g_build_filename(folder, ".replay", NULL);
    bool is_made =
        g_mkdir_with_parents(folder, 0777) == 0 || problem_set(problem, "%s", g_strerror(errno));
    return (is_made && file_check_writable(path, problem)) ||
           problem_locate(problem, "--keep: cannot write in %s", folder);
}

/* Writes a game's replay for --keep. A failure does not stop the contest, because the table is
 * still useful. A '+' in a name is escaped, so no two games get the same file. */
static void keep_replay(Contest *contest, uint32_t game, Contender *const sides[MAX_PLAYERS],
                        Problem *problem) {
    const Simulation *simulation = contest->simulation;
    Text path = {0};
    text_print(&path, "%s/%u-%s", contest->line->keep_folder,
               simulation->is_garden ? game + 1 : simulation->model.seed,
               sides[PLAYER_ONE]->entrant->file_name);
    if (sides[PLAYER_TWO] != NULL) {
        text_print(&path, "+%s", sides[PLAYER_TWO]->entrant->file_name);
    }
    text_add(&path, span_of(".replay"));
    Problem failure = {0};
    if (!simulation_write_replay(simulation, path.bytes, &failure)) {
        problem_set(problem, "--keep: cannot write %s: %s", path.bytes, failure.text);
        contest->has_lost_replay = true;
    }
    text_free(&path);
}

/* ---- Playing ---- */

static bool start(Contender *contender, Problem *problem) {
    if (contender->is_running) {
        return true;
    }
    BotSetup setup = {contender->entrant->command, contender->contest->line->bot_timeout,
                      .warnings = {tell_warning, contender},
                      .errors = {tell_error_line, contender}};
    contender->is_running = true;
    return bot_start(&contender->bot, setup, problem);
}

static void stop(Contender *contender) {
    if (contender->is_running) {
        bot_stop(&contender->bot);
    }
    contender->is_running = false;
}

static bool has_failed(const Contender *contender) {
    return contender != NULL && contender->bot.state == BOT_FAILED;
}

/* A round that --frames has stopped is a draw. If both bots fail, both lose. */
static Verdict verdict_of(const SnakeModel *model, Contender *const sides[MAX_PLAYERS],
                          int player) {
    int other = other_player(player);
    if (has_failed(sides[player]) || snake_model_has_won(model, other)) {
        return VERDICT_LOSS;
    }
    return has_failed(sides[other]) || snake_model_has_won(model, player) ? VERDICT_WIN
                                                                          : VERDICT_DRAW;
}

/* The bot is stopped first, so that the rest of its stderr is printed before the reason. */
static void forfeit(Contender *contender, const SnakeModel *model) {
    Problem cause;
    stop(contender);
    problem_set(&cause, "forfeit at frame %d with seed %u: %s", model->frame, model->seed,
                contender->bot.failure.text);
    tell(contender, cause.text);
    contender->entrant->forfeits++;
}

static void count_game(const SnakeModel *model, Contender *const sides[MAX_PLAYERS]) {
    for (int player = 0; player < MAX_PLAYERS && sides[player] != NULL; player++) {
        Contender *contender = sides[player];
        int32_t score = has_failed(contender) ? 0 : snake_model_score(model, player);
        entrant_add_game(contender->entrant, score, verdict_of(model, sides, player));
        if (has_failed(contender)) {
            forfeit(contender, model);
        }
    }
}

/* `second` may be NULL. It fails only if the system cannot start a process. */
static bool play_game(Contest *contest, uint32_t game, Contender *first, Contender *second,
                      Problem *problem) {
    Contender *sides[MAX_PLAYERS] = {first, second};
    Bot *bots[MAX_PLAYERS] = {&first->bot, second != NULL ? &second->bot : NULL};
    if (!start(first, problem) || (second != NULL && !start(second, problem))) {
        return false;
    }
    show_progress(contest);
    simulation_play(contest->simulation, game, bots);
    count_game(&contest->simulation->model, sides);
    if (contest->line->keep_folder != NULL) {
        keep_replay(contest, game, sides, problem);
    }
    contest->games_played++;
    return true;
}

/* Plays every seed with one entrant, or with a pair from both sides. Each series starts new
 * processes, so a bot remembers nothing of its earlier opponents. */
static bool play_series(Contest *contest, Entrant *entrant, Entrant *opponent, Problem *problem) {
    Contender pair[] = {{contest, entrant}, {contest, opponent}};
    bool can_go_on = true;
    for (uint32_t game = 0; game < contest->line->games && can_go_on; game++) {
        can_go_on = opponent == NULL ? play_game(contest, game, &pair[0], NULL, problem)
                                     : play_game(contest, game, &pair[0], &pair[1], problem) &&
                                           play_game(contest, game, &pair[1], &pair[0], problem);
    }
    stop(&pair[0]);
    stop(&pair[1]);
    return can_go_on;
}

static bool play_all(Contest *contest, Problem *problem) {
    Entrant *end = contest->entrants.list + contest->entrants.count;
    bool is_duel = contest->line->is_duel;
    bool can_go_on = true;
    for (Entrant *entrant = contest->entrants.list; entrant < end && can_go_on; entrant++) {
        can_go_on = is_duel || play_series(contest, entrant, NULL, problem);
        for (Entrant *opponent = entrant + 1; is_duel && opponent < end && can_go_on; opponent++) {
            can_go_on = play_series(contest, entrant, opponent, problem);
        }
    }
    clear_progress();
    return can_go_on;
}

static bool hold(Contest *contest, Problem *problem) {
    if (contest->line->keep_folder != NULL) {
        if (!prepare_folder(contest->line->keep_folder, problem)) {
            return false;
        }
        simulation_record(contest->simulation);
    }
    if (!play_all(contest, problem)) {
        return false;
    }
    Text table = {0};
    entrants_write_table(&contest->entrants, contest->line->wants_json, &table);
    fputs(text_string(&table), stdout);
    text_free(&table);
    return !contest->has_lost_replay;
}

Status command_contest(const CommandLine *line, Problem *problem) {
    Contest contest = {line, simulation_new(line, CONTEST_SEED, problem)};
    if (contest.simulation == NULL) {
        return STATUS_MISUSED;
    }
    Status status = STATUS_MISUSED;
    if (entrants_read(&contest.entrants, line, problem)) {
        status = hold(&contest, problem) ? STATUS_DONE : STATUS_FAILED;
    }
    entrants_free(&contest.entrants);
    simulation_free(contest.simulation);
    return status;
}
