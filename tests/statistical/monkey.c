/* A seeded monkey plays in two windows on one set of files, while the disk slows, fills and fails
 * and the windows are killed. No game may be lost or doubled. Then it plays on a sound disk, while
 * midnight passes, links arrive and the phone turns. Every screen must tell the truth.
 * `monkey FIRST COUNT` runs other seeds. */
#include "base/memory.h"
#include "formats/challenge_code.h"
#include "support/antics.h"
#include "support/check.h"
#include "support/claims.h"
#include "support/ledger.h"
#include "support/referee.h"

enum { WINDOWS = 2, STEPS = 150, USUAL_SEEDS = 12, USUAL_TRUTH_SEEDS = 4 };

static const Viewport SIDEWAYS = {752, 620, 1};
static const Viewport UPRIGHT = {360, 640, 1};

typedef struct {
    uint32_t first;
    uint32_t count;
} Seeds;

typedef struct {
    Random random;
    Player *windows[WINDOWS];
    Player *owner; /* of the disk, who never plays */
    Host *disk;    /* holds the files, and never fails */
    Ledger ledger;
    PlayedFiles played;
    History history;
    Ending endings[WINDOWS];
    int32_t in_front;
    bool is_upright;
    bool may_be_torn; /* a kill or a full disk has come between a row and its replay */
} Monkey;

static bool is_failing(const Host *host) {
    return host->is_read_only || host->opens_nothing || host->room > 0;
}

static bool is_dying(const Host *host) {
    return host->dies_after > 0 || host->is_losing_jobs;
}

/* ---- Mishaps ---- */

/* Only a kill ahead of the disk may lose a score without a word. */
static void close_window(Monkey *monkey, Player *window) {
    Host *host = window->host;
    bool is_cut_short = host->holds_jobs || is_dying(host);
    player_kill(window);
    ScoreList stored = audit_scores(monkey->disk);
    bool has_lost_score = ledger_write_off(&monkey->ledger, window, &stored);
    scores_free(&stored);
    assert_true(!has_lost_score || is_cut_short || host->warning_count > 0);
    host->dies_after = host->warning_count = 0;
}

static void fit_the_window(const Monkey *monkey, Player *window) {
    snake_set_viewport(window->snake, monkey->is_upright ? UPRIGHT : SIDEWAYS);
    player_repaint_all(window);
}

static void restart(Monkey *monkey, Player *window, bool is_reload) {
    Text flags = {0};
    antics_choose_flags(&monkey->random, &flags);
    text_add(&flags, span_of(is_reload ? " reload" : ""));
    close_window(monkey, window);
    player_start(window, flags.bytes);
    fit_the_window(monkey, window);
    text_free(&flags);
}

static void kill_and_restart(Monkey *monkey, Player *window) {
    restart(monkey, window, false);
}

static void quit_and_restart(Monkey *monkey, Player *window) {
    snake_quit(window->snake);
    fake_run_jobs(window->host);
    snake_tick(window->snake, window->now);
    restart(monkey, window, false);
}

static void reload(Monkey *monkey, Player *window) {
    snake_set_attention(window->snake, false);
    GameId id = player_game_id(window);
    Replay left = replay_copy(player_recording(window));
    UnfinishedList list = audit_unfinished(monkey->disk);
    bool must_return = window->host->is_browser && !is_dying(window->host) &&
                       left.outcome.frames > 0 && outcome_is_playing(&left.outcome) &&
                       !unfinished_has_ended(&list, &id, replay_points(&left));
    restart(monkey, window, window->host->is_browser);
    if (must_return) {
        assert_string_equal(player_game_id(window).name, id.name);
        assert_false(replay_is_further(&left, player_recording(window)));
    }
    replay_free(&left);
}

static void doom(Monkey *monkey, Player *window) {
    window->host->dies_after = random_between(&monkey->random, 1, 12);
    monkey->may_be_torn = true;
}

/* A page has no thread for its jobs, so they are never late. */
static void slow_the_disk(Monkey *monkey, Player *window) {
    window->host->holds_jobs = !window->host->is_browser;
}

static void block_the_disk(Monkey *monkey, Player *window) {
    window->host->is_read_only = true;
}

static void use_up_descriptors(Monkey *monkey, Player *window) {
    window->host->opens_nothing = true;
}

static void fill_the_disk(Monkey *monkey, Player *window) {
    window->host->room = fake_used(monkey->disk) + (size_t)random_between(&monkey->random, 1, 600);
    monkey->may_be_torn = true;
}

static void mend_the_disk(Monkey *monkey, Player *window) {
    Host *host = window->host;
    host->holds_jobs = host->is_read_only = host->opens_nothing = false;
    host->room = 0;
    fake_run_jobs(host);
    snake_set_attention(window->snake, false);
    snake_set_attention(window->snake, true);
}

static void have_a_mishap(Monkey *monkey, Player *window, bool is_gentle) {
    static void (*const MISHAPS[])(Monkey *, Player *) = {
        kill_and_restart, quit_and_restart,   reload,        slow_the_disk,
        block_the_disk,   use_up_descriptors, mend_the_disk, mend_the_disk,
        mend_the_disk,    mend_the_disk,      doom,          fill_the_disk};
    enum { TEARING_MISHAPS = 2 }; /* the last ones */
    int32_t count = (int32_t)COUNT_OF(MISHAPS) - (is_gentle ? TEARING_MISHAPS : 0);
    MISHAPS[random_between(&monkey->random, 0, count - 1)](monkey, window);
}

/* ---- Everyday events, none of which turns a game into another ---- */

static void turn_the_phone(Monkey *monkey, Player *window) {
    monkey->is_upright = !monkey->is_upright;
    for (int i = 0; i < WINDOWS; i++) {
        player_resize(monkey->windows[i], monkey->is_upright ? UPRIGHT : SIDEWAYS);
    }
}

static void pass_midnight(Monkey *monkey, Player *window) {
    for (int i = 0; i < WINDOWS; i++) {
        monkey->windows[i]->host->days_passed++;
    }
    snake_tick(window->snake, window->now);
}

static void change_speed(Monkey *monkey, Player *window) {
    antics_change_speed(&monkey->random, window);
}

static void reload_the_tab(Monkey *monkey, Player *window) {
    if (window->host->is_browser) {
        reload(monkey, window);
    }
}

static void have_an_event(Monkey *monkey, Player *window) {
    static void (*const EVENTS[])(Monkey *, Player *) = {turn_the_phone, pass_midnight,
                                                         change_speed, reload_the_tab};
    GameSetup before = player_setup_of_game(window);
    EVENTS[random_between(&monkey->random, 0, COUNT_OF(EVENTS) - 1)](monkey, window);
    GameSetup after = player_setup_of_game(window);
    before.date = before.is_today && window->model->frame == 0 ? after.date : before.date;
    assert_true(game_setup_equals(before, after));
}

/* ---- Leaving a game ---- */

static void switch_windows(Monkey *monkey, Player *window) {
    snake_set_attention(window->snake, false);
    monkey->in_front = (monkey->in_front + 1) % WINDOWS;
    snake_set_attention(monkey->windows[monkey->in_front]->snake, true);
}

/* The friend has played the seed and rules of the game in one of the windows. */
static void open_a_link(Monkey *monkey, Player *window) {
    const Player *friend = monkey->windows[random_between(&monkey->random, 0, WINDOWS - 1)];
    Result mark = result_of(player_recording(friend));
    Text code = {0};
    if (friend->model->frame > 0 && friend->model->player_count == 1) {
        assert_true(challenge_code_write(player_recording(friend), &code, &(Problem){0}));
        snake_set_attention(window->snake, false);
        player_start_with_challenge(window, "volume=0", code.bytes);
        fit_the_window(monkey, window);
        assert_true(claims_name_game(window, (GameSetup){GAME_RACE, .is_challenge = true}));
        assert_int_equal(result_compare(result_of(player_ghost_recording(window)), mark), 0);
    }
    text_free(&code);
}

/* ---- Checks ---- */

static void note_progress(Monkey *monkey, const Player *window) {
    const Host *host = window->host;
    ledger_note(&monkey->ledger, window);
    if (!host->holds_jobs && !is_failing(host) && !is_dying(host)) {
        ledger_call_in(&monkey->ledger, window);
    }
}

static void check_listed_games_can_go_on(Host *disk) {
    UnfinishedList list = audit_unfinished(disk);
    for (int32_t i = 0; i < list.count; i++) {
        assert_true(audit_can_go_on(disk, list.entries[i].id));
    }
    assert_int_equal(fake_count(disk, "unfinished/"), list.count);
}

static void check_files(Monkey *monkey) {
    ScoreList stored = audit_scores(monkey->disk);
    ledger_check(&monkey->ledger, &stored);
    scores_free(&stored);
    audit_unfinished(monkey->disk);
    audit_replays_verify(monkey->disk, &monkey->played);
    if (!monkey->may_be_torn) {
        audit_rows_have_replays(monkey->disk);
        check_listed_games_can_go_on(monkey->disk);
    }
}

/* ---- The run ---- */

static void take_a_step(Monkey *monkey, Player *window, bool is_gentle) {
    if (antics_chance(&monkey->random, 6)) {
        have_a_mishap(monkey, window, is_gentle);
    } else {
        antics_perform(&monkey->random, window);
    }
    note_progress(monkey, window);
    if (antics_chance(&monkey->random, 2)) {
        fake_run_job(window->host);
    }
    if (window->host->is_losing_jobs || snake_has_quit(window->snake)) {
        kill_and_restart(monkey, window);
    }
    assert_int_equal(window->host->unlocked_changes, 0);
    check_files(monkey);
}

static Monkey *monkey_new(uint32_t seed, int32_t days_passed) {
    Monkey *monkey = memory_new(sizeof *monkey);
    monkey->random = random_start(seed, 0);
    monkey->owner = player_new();
    monkey->disk = monkey->owner->host;
    bool is_browser = antics_chance(&monkey->random, 2);
    for (uint32_t i = 0; i < WINDOWS; i++) {
        monkey->windows[i] = player_beside(monkey->owner);
        monkey->windows[i]->host->is_browser = is_browser;
        monkey->windows[i]->host->days_passed = days_passed;
        monkey->windows[i]->host->draws = (seed * WINDOWS + i) << 12;
        restart(monkey, monkey->windows[i], false);
    }
    return monkey;
}

static void monkey_free(Monkey *monkey) {
    player_free(monkey->windows[1]);
    player_free(monkey->windows[0]);
    player_free(monkey->owner);
    free(monkey);
}

/* Returns how many games ate a fly. Even seeds tear no files, and are held to more. */
static int32_t run_seed(uint32_t seed) {
    Monkey *monkey = monkey_new(seed, 0);
    for (int step = 0; step < STEPS; step++) {
        monkey->in_front = (monkey->in_front + antics_chance(&monkey->random, 8)) % WINDOWS;
        take_a_step(monkey, monkey->windows[monkey->in_front], seed % 2 == 0);
    }
    int32_t games = monkey->ledger.count;
    monkey_free(monkey);
    return games;
}

static void no_game_is_lost_or_doubled(void **state) {
    const Seeds *seeds = *state;
    uint32_t games = 0;
    for (uint32_t seed = seeds->first; seed < seeds->first + seeds->count; seed++) {
        print_message("seed %u\n", seed);
        games += (uint32_t)run_seed(seed);
    }
    print_message("%u games ate a fly\n", games);
    assert_true(games >= 5 * seeds->count);
}

static void take_an_everyday_step(Monkey *monkey, Player *window) {
    Random *random = &monkey->random;
    if (antics_chance(random, 7)) {
        switch_windows(monkey, window);
    } else if (antics_chance(random, 6)) {
        have_an_event(monkey, window);
    } else if (antics_chance(random, 16)) {
        open_a_link(monkey, window);
    } else if (antics_chance(random, 2)) {
        antics_play_for_records(random, window);
    } else {
        antics_perform(random, window);
    }
    if (snake_has_quit(window->snake) || antics_chance(random, 20)) {
        history_note(&monkey->history, window);
        quit_and_restart(monkey, window);
    }
}

/* The clock starts two days before the new year. */
static void check_screens_of_seed(uint32_t seed) {
    Monkey *monkey = monkey_new(seed, 6);
    for (int step = 0; step < STEPS; step++) {
        take_an_everyday_step(monkey, monkey->windows[monkey->in_front]);
        referee_check(&monkey->history, monkey->windows[monkey->in_front],
                      &monkey->endings[monkey->in_front]);
    }
    monkey_free(monkey);
}

static void every_screen_tells_the_truth(void **state) {
    const Seeds *seeds = *state;
    for (uint32_t seed = seeds->first; seed < seeds->first + seeds->count; seed++) {
        print_message("seed %u\n", seed);
        check_screens_of_seed(seed);
    }
}

int main(int count, char **arguments) {
    Seeds seeds = {1, USUAL_SEEDS};
    Seeds truth_seeds = {1, USUAL_TRUTH_SEEDS};
    if (count == 3) {
        seeds.first = (uint32_t)strtoul(arguments[1], NULL, 10);
        seeds.count = (uint32_t)strtoul(arguments[2], NULL, 10);
        truth_seeds = seeds;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(no_game_is_lost_or_doubled, &seeds),
        cmocka_unit_test_prestate(every_screen_tells_the_truth, &truth_seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
