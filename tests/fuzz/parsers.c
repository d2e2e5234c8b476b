/* libFuzzer's entry: each input goes to every parser. What one accepts must survive being written
 * and read again. */
#include "base/memory.h"
#include "formats/backup.h"
#include "formats/challenge_code.h"
#include "formats/draft_text.h"
#include "formats/maze/code.h"
#include "formats/maze/file.h"
#include "formats/packed_game.h"
#include "formats/progress_text.h"
#include "formats/range_coder.h"
#include "formats/replay_text.h"
#include "formats/scores_text.h"
#include "formats/settings.h"
#include "formats/ui_state.h"
#include "formats/unfinished_text.h"
#include "options/mazes.h"
#include "storage/tab_game.h"
#include "support/fake_host.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static void ignore(void *context, const Problem *problem) {
}

static void fuzz_settings(Span input) {
    Options options = options_default();
    Text updated = {0};
    Problem problem;
    if (settings_update(input, span_of("speed = 13\n"), &updated, &problem)) {
        require(settings_parse(text_span(&updated), &options, (ProblemSink){ignore}, &problem));
        require(options.values[OPTION_SPEED] == 13);
    }
    text_free(&updated);
}

static void fuzz_maze(Span input) {
    Options options = options_default();
    Text name = {0};
    Text written = {0};
    Problem problem;
    if (maze_file_parse(input, &options.file_maze, &name, &problem)) {
        options.values[OPTION_MAZE] = MAZE_FROM_FILE;
        Replay game = {.rules = options_to_rules(&options)};
        Replay again = {0};
        require(game.rules.initial_length > 0 && replay_text_write(&game, &written, &problem) &&
                replay_text_parse(text_span(&written), &again, &problem) &&
                rules_equal(&game.rules, &again.rules));
        replay_free(&again);
    }
    text_free(&name);
    text_free(&written);
}

static void fuzz_replay(Span input) {
    Replay replay = {0};
    Problem problem;
    if (replay_text_parse(input, &replay, &problem)) {
        replay_verify(&replay, &problem);
    }
    replay_free(&replay);
}

static void fuzz_scores(Span input) {
    ScoreList list = {0};
    ScoreList again = {0};
    Text written = {0};
    Problem problem;
    scores_text_parse(input, &list, &problem);
    scores_text_write(&list, &written);
    require(scores_text_parse(text_span(&written), &again, &problem) && again.count == list.count);
    scores_free(&list);
    scores_free(&again);
    text_free(&written);
}

/* Each reads a file and appends what it would write for that. Returns whether it was sound. */
typedef bool Rewrite(Span file, Text *written);

static bool rewrite_unfinished(Span file, Text *written) {
    UnfinishedList list;
    Problem problem;
    bool is_sound = unfinished_text_parse(file, &list, &problem);
    unfinished_text_write(&list, written);
    return is_sound;
}

static bool rewrite_draft(Span file, Text *written) {
    Draft draft;
    Problem problem;
    bool is_sound = draft_text_parse(file, &draft, &problem);
    draft_text_write(is_sound ? &draft : &(Draft){{MIN_SIDE, MIN_SIDE}}, written);
    return is_sound;
}

static bool rewrite_habits(Span file, Text *written) {
    UiState habits = {0};
    Problem problem;
    bool is_sound = ui_state_parse(file, &habits, &problem);
    ui_state_write(&habits, written);
    return is_sound;
}

static bool rewrite_progress(Span file, Text *written) {
    Progress progress = {0};
    Problem problem;
    bool is_sound = progress_text_parse(file, &progress, &problem);
    progress_text_write(&progress, written);
    progress_free(&progress);
    return is_sound;
}

/* Even what is rescued from a damaged file must be written as a sound one. */
static void fuzz_rewriting(Span input, Rewrite *rewrite) {
    Text once = {0};
    Text twice = {0};
    rewrite(input, &once);
    require(rewrite(text_span(&once), &twice) && strcmp(once.bytes, twice.bytes) == 0);
    text_free(&once);
    text_free(&twice);
}

static void fuzz_tab_game(Span input) {
    Host *host = memory_new(sizeof *host);
    Store store = {host};
    SavedGame game = {0};
    SavedGame again = {0};
    fake_put(host, "tab", input);
    if (tab_game_read(&store, &game)) {
        tab_game_save(&store, &game);
        require(tab_game_read(&store, &again) && game_id_equals(&game.id, &again.id) &&
                game_setup_equals(game.setup, again.setup));
    }
    saved_game_free(&game);
    saved_game_free(&again);
    store_free(&store);
    fake_reset(host);
    free(host);
}

static void fuzz_challenge(Span input) {
    Replay game = {0};
    Problem problem;
    challenge_code_read(input, &game, &problem);
    replay_free(&game);
}

/* No fuzzer would guess a code's check, so the readers behind it get the input's digits. */
static Text digits_of(Span input) {
    Text digits = {0};
    for (size_t i = 0; i < input.length; i++) {
        text_add(&digits, (Span){input.start + i, digit_value(input.start[i]) != NO_DIGIT});
    }
    return digits;
}

static void read_maze_code(Span text) {
    Maze maze;
    Maze again;
    char name[MAZE_NAME_SIZE];
    Text written = {0};
    Problem problem;
    if (maze_code_read(text, &maze, name, &problem)) {
        maze_code_write(&maze, name, &written);
        require(maze_contains(&maze, maze_start(&maze)) &&
                maze_code_read(text_span(&written), &again, name, &problem) &&
                maze_equals(&maze, &again));
    }
    text_free(&written);
}

static void fuzz_maze_code(Span input) {
    Text digits = digits_of(input);
    Text code = {0};
    read_maze_code(input);
    if (code_write(CODE_MAZE, span_of(text_string(&digits)), &code)) {
        read_maze_code(text_span(&code));
    }
    text_free(&digits);
    text_free(&code);
}

static void fuzz_packed_game(Span input, ChallengeNotes *notes) {
    Text digits = digits_of(input);
    Text written = {0};
    Replay game = {0};
    Replay again = {0};
    Problem problem;
    if (packed_game_read(text_span(&digits), &game, notes, &problem)) {
        require(packed_game_write(&game, notes, &written, &problem) &&
                packed_game_read(text_span(&written), &again, notes, &problem) &&
                rules_equal(&again.rules, &game.rules) &&
                again.turns[PLAYER_ONE].count == game.turns[PLAYER_ONE].count);
    }
    /* Few digits end just with their game, so any short one is played. */
    if (game.turns[PLAYER_ONE].count > 0 && game.outcome.frames < 2000) {
        replay_verify(&game, &problem);
    }
    replay_free(&game);
    replay_free(&again);
    text_free(&digits);
    text_free(&written);
}

/* The parts that were read before any fault are written with a true check, and so get past it. */
static void fuzz_backup(Span input) {
    Backup backup = {0};
    Backup again = {0};
    Text written = {0};
    Problem problem;
    bool is_sound = backup_parse(input, &backup, &problem);
    require(!is_sound || file_is_backup(input));
    require(backup_write(&backup, &written, &problem));
    bool is_sound_again = backup_parse(text_span(&written), &again, &problem);
    require(!is_sound || (is_sound_again && again.count == backup.count));
    for (size_t i = 0; i < backup.count; i++) {
        require(strchr(text_string(&backup.parts[i].name), '/') == NULL);
    }
    backup_free(&backup);
    backup_free(&again);
    text_free(&written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Span input = {(const char *)data, size};
    fuzz_settings(input);
    fuzz_maze(input);
    fuzz_replay(input);
    fuzz_scores(input);
    fuzz_rewriting(input, rewrite_unfinished);
    fuzz_rewriting(input, rewrite_draft);
    fuzz_rewriting(input, rewrite_habits);
    fuzz_rewriting(input, rewrite_progress);
    fuzz_tab_game(input);
    fuzz_backup(input);
    fuzz_challenge(input);
    fuzz_packed_game(input, NULL);
    fuzz_packed_game(input, &(ChallengeNotes){0});
    fuzz_maze_code(input);
    return 0;
}
