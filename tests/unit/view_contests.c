/* What a player sees and hears of who is winning a race or a match. The linker sends the view's
 * calls to canvas_text through this file, which collects the words that are drawn. */
#include "support/check.h"
#include "support/sight.h"

void collect_text(Canvas *canvas, const char *text, Point start, double size,
                  Colour colour) __asm__("__wrap_canvas_text");
void real_text(Canvas *canvas, const char *text, Point start, double size,
               Colour colour) __asm__("__real_canvas_text");

/* The canvas's functions have no room for a context. */
static Text *drawn_words(void) {
    static Text words;
    return &words;
}

void collect_text(Canvas *canvas, const char *text, Point start, double size, Colour colour) {
    text_print(drawn_words(), "%s ", text);
    real_text(canvas, text, start, size, colour);
}

static const char *draw_words(Player *player) {
    text_free(drawn_words());
    player_repaint_all(player);
    player_look(player);
    return text_string(drawn_words());
}

/* The ghost catches that many flies, and then crashes. */
static void start_race(Player *player, int32_t ghosts_flies) {
    player_start(player, "seed=1");
    player_finish_game(player, ghosts_flies);
    player_choose_for_game(player, "Race its ghost");
}

static void the_bar_says_ahead_when_the_player_leads(void **state) {
    Player *player = *state;
    start_race(player, 1);
    player_catch(player, 1);
    assert_contains(draw_words(player), "Ghost Tied ");
    player_catch(player, 3);
    assert_contains(draw_words(player), "Ahead 2 ");
}

static void the_bar_says_behind_when_the_ghost_leads(void **state) {
    Player *player = *state;
    start_race(player, 4);
    player_finish_game(player, 1);
    assert_contains(draw_words(player), "Behind 3 ");
}

enum { VOLUME = 50 };

/* Both snakes wrap around, so the round ends with the first fly and not with a crash. */
static void start_match_to_one_fly(Player *player, const char *level) {
    char flags[80];
    snprintf(flags, sizeof flags, "rival=%s goal=1 walls=wrap seed=1 volume=%d", level, VOLUME);
    player_start(player, flags);
}

static void play_round(Player *player, int32_t flies) {
    player_press(player, "Space");
    player_finish_game(player, flies);
}

static void beating_the_rival_sounds_like_a_victory_and_ends_in_confetti(void **state) {
    Player *player = *state;
    start_match_to_one_fly(player, "easy");
    play_round(player, 1);
    assert_shows(player, "You win the round");
    assert_true(fake_has_played(player->host, SOUND_RECORD, VOLUME));
    assert_false(player_panel(player)->celebrates);
    play_round(player, 1);
    play_round(player, 1);
    assert_shows(player, "You win the match!");
    assert_true(player_panel(player)->celebrates);
    assert_false(fake_has_played(player->host, SOUND_TIME_UP, VOLUME));
}

static void losing_to_the_rival_sounds_like_a_defeat_and_has_no_confetti(void **state) {
    Player *player = *state;
    start_match_to_one_fly(player, "hard");
    for (int round = 0; round < 3; round++) {
        play_round(player, 0);
    }
    assert_contains(player_read_screen(player), "The rival wins the match. ");
    assert_false(player_panel(player)->celebrates);
    assert_true(fake_has_played(player->host, SOUND_TIME_UP, VOLUME));
    assert_false(fake_has_played(player->host, SOUND_RECORD, VOLUME));
}

/* Each snake starts in its own half of the board: 0 is the left, and 1 the right. */
static int ring_pixels_in_half(Player *player, const Theme *theme, int half) {
    player_look(player);
    Box box = player_layout(player)->board;
    box.width = floor(box.width / 2);
    box.x += half * box.width;
    return picture_count(&player->picture, box, theme->focus);
}

static void the_count_in_rings_each_persons_snake_and_not_the_rivals(void **state) {
    Player *player = *state;
    const Theme *theme = sight_start_in_theme(player, THEME_GARDEN, "players=2 seed=1");
    player_press(player, "Space");
    assert_true(ring_pixels_in_half(player, theme, 0) > 200);
    assert_true(ring_pixels_in_half(player, theme, 1) > 200);

    sight_start_in_theme(player, THEME_GARDEN, "rival=easy seed=1");
    player_press(player, "Space");
    assert_true(ring_pixels_in_half(player, theme, 0) > 200);
    assert_int_equal(ring_pixels_in_half(player, theme, 1), 0);
}

static void a_turn_in_the_count_in_leaves_the_rings_whole(void **state) {
    Player *player = *state;
    sight_start_in_theme(player, THEME_GARDEN, "players=2 seed=1");
    player_press(player, "Space");
    player_look(player);
    player_press(player, "A Right");
    assert_string_equal(player_screen(player), "count-in");
    uint32_t patched = sight_look(player);
    player_repaint_all(player);
    assert_int_equal(sight_look(player), patched);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_bar_says_ahead_when_the_player_leads),
        PLAYER_TEST(the_bar_says_behind_when_the_ghost_leads),
        PLAYER_TEST(beating_the_rival_sounds_like_a_victory_and_ends_in_confetti),
        PLAYER_TEST(losing_to_the_rival_sounds_like_a_defeat_and_has_no_confetti),
        PLAYER_TEST(the_count_in_rings_each_persons_snake_and_not_the_rivals),
        PLAYER_TEST(a_turn_in_the_count_in_leaves_the_rings_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
