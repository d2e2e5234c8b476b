#include "storage/store.h"

#include "formats/progress_text.h"
#include "options/mazes.h"
#include "storage/kept_ghost.h"
#include "storage/load_settings.h"
#include "storage/loading.h"
#include "storage/maze_folder.h"
#include "storage/maze_names.h"
#include "storage/save_choices.h"
#include "storage/save_game.h"
#include "storage/save_progress.h"

Store store_new(Host *host, ProblemSink sink) {
    return (Store){.saver = {.host = host, .sink = sink}};
}

void store_tick(Store *store, int64_t now) {
    saver_collect(&store->saver);
    saver_retry_when_due(&store->saver, now);
}

void store_retry(Store *store) {
    saver_collect(&store->saver);
    saver_retry(&store->saver);
}

bool store_is_busy(const Store *store) {
    return saver_is_busy(&store->saver);
}

static void forget_offered(OfferedGames *offered) {
    while (offered->count > 0) {
        replay_free(&offered->games[--offered->count].replay);
    }
}

void store_free(Store *store) {
    saver_free(&store->saver);
    scores_free(&store->scores);
    progress_free(&store->progress);
    forget_offered(&store->offered);
}

void store_load_settings(Store *store, Options *options) {
    load_settings(&store->saver, options);
}

void store_save_settings(Store *store, const Options *before, const Options *after) {
    saver_submit(&store->saver, save_settings_task(store->saver.host, before, after));
}

void store_step_maze(Store *store, Options *options, const Options *first, int32_t step) {
    maze_folder_step(store->saver.host, options, first, step, store->saver.sink);
}

bool store_add_maze(Store *store, Options *options, const char *name, Span file, Problem *problem) {
    return maze_folder_add(store->saver.host, options, name, file, problem);
}

Habits store_load_habits(Store *store) {
    Habits habits = {0};
    saver_load(&store->saver, reading_of_habits(&habits));
    return habits;
}

void store_save_habits(Store *store, const Habits *before, const Habits *after) {
    saver_submit(&store->saver, save_habits_task(store->saver.host, before, after));
}

void store_load_scores(Store *store) {
    saver_load(&store->saver, reading_of_scores(&store->scores));
}

const ScoreList *store_scores(const Store *store) {
    return &store->scores;
}

bool store_load_replay(Store *store, const Score *score, Replay *replay, Problem *problem) {
    const Task *unsaved = saver_find_game(&store->saver, &score->id);
    if (unsaved != NULL && unsaved->game.replay.outcome.score == score->score) {
        *replay = replay_copy(&unsaved->game.replay);
        return true;
    }
    Reading reading = reading_of_replay((File){FILE_REPLAY, score->id.name}, replay);
    return stored_file_read(store->saver.host, reading, problem) == READ_DONE;
}

void store_load_table(Store *store, const RuleSet *rules) {
    TableDetails *details = &store->table;
    MazeName maze = maze_names_read(store->saver.host, rules->maze_fingerprint);
    *details = (TableDetails){*rules, game_name_of_rules(rules, maze.text)};
    ScoreTable table = scores_for(&store->scores, &details->rules);
    for (size_t i = 0; i < table.count; i++) {
        Replay replay = {0};
        Problem ignored;
        bool is_read = store_load_replay(store, &table.scores[i], &replay, &ignored);
        details->ids[i] = table.scores[i].id;
        details->outcomes[i] = is_read ? replay.outcome : (Outcome){0};
        replay_free(&replay);
    }
}

const TableDetails *store_table(const Store *store) {
    return &store->table;
}

void store_name_maze(Store *store, const Options *options) {
    if (options->values[OPTION_MAZE] == MAZE_FROM_FILE) {
        maze_names_save(&store->saver, &options->file_maze, options->maze_name);
    }
}

GameName store_game_name(const Store *store, const Replay *game) {
    MazeName maze = maze_names_read(store->saver.host, rule_set_of(&game->rules).maze_fingerprint);
    return game_name_of(&game->rules, game->seed, maze.text);
}

void store_load_progress(Store *store) {
    saver_load(&store->saver, reading_of_progress(&store->progress));
}

const Progress *store_progress(const Store *store) {
    return &store->progress;
}

void store_save_progress(Store *store, const Progress *news) {
    Task *task = save_progress_task(store->saver.host, news);
    progress_text_apply(text_span(&task->changes), &store->progress);
    saver_submit(&store->saver, task);
}

void store_save_game(Store *store, const GameToSave *game) {
    if (game->enters_score) {
        Score score = score_new(&game->replay, game->date, game->id);
        scores_add(&store->scores, &score);
        scores_rank(&store->scores, NULL);
    }
    saver_submit(&store->saver, save_game_task(store->saver.host, game));
}

void store_save_ghost(Store *store, const GameId *race, const Replay *ghost, bool is_challenge) {
    saver_submit(&store->saver, kept_ghost_task(store->saver.host, race, ghost, is_challenge));
}

bool store_is_unsaved(const Store *store, const GameId *id) {
    const Task *task = saver_find_game(&store->saver, id);
    return task != NULL && (task->game.status == GAME_OVER ? task->is_score_owed : task->is_owed);
}

UnfinishedList store_find_games(Store *store, Date today) {
    saved_games_adopt(&store->saver, today);
    return saved_games_list(&store->saver);
}

bool store_load_game(Store *store, const GameId *id, SavedGame *game) {
    return saved_games_read(&store->saver, id, game);
}

void store_reject_game(Store *store, const GameId *id, const Problem *fault) {
    saved_games_reject(&store->saver, id, fault);
}

void store_load_offered(Store *store, const GameId *in_hand) {
    OfferedGames *offered = &store->offered;
    UnfinishedList all = saved_games_list(&store->saver);
    UnfinishedList list = unfinished_without(&all, in_hand);
    forget_offered(offered);
    for (int32_t i = 0; i < list.count && offered->count < OFFERED_GAMES; i++) {
        SavedGame game = {0};
        bool is_offered = list.entries[i].has_eaten &&
                          saved_games_read(&store->saver, &list.entries[i].id, &game);
        if (is_offered) {
            offered->names[offered->count] = store_game_name(store, &game.replay);
            offered->games[offered->count++] = game;
        } else {
            replay_free(&game.replay);
        }
    }
}

const OfferedGames *store_offered(const Store *store) {
    return &store->offered;
}

void store_record(Store *store, const Replay *game) {
    if (game->outcome.frames > 0 || !store->has_recorded) {
        saver_submit(&store->saver, save_recording_task(store->saver.host, game));
    }
    store->has_recorded |= game->outcome.frames > 0;
}
