/* What the player can see and hear: contrast, greyscale and sound. */
#include "support/check.h"
#include "support/scenario.h"
#include "support/sight.h"
#include "view/sound.h"
#include "view/theme.h"

static void text_has_enough_contrast_in_every_theme(void **state) {
    for (int id = 0; id < option_choice_count(OPTION_THEME); id++) {
        const Theme *theme = theme_get((ThemeId)id);
        const Colour pairs[][2] = {
            {theme->bar_ink, theme->window},     {theme->bar_soft_ink, theme->window},
            {theme->bar_ink, theme->bar_button}, {theme->ink, theme->card},
            {theme->soft_ink, theme->card},      {theme->alert_ink, theme->card},
            {theme->ink, theme->button},         {theme->primary_ink, theme->primary}};
        for (size_t i = 0; i < COUNT_OF(pairs); i++) {
            sight_expect_contrast(pairs[i][0], pairs[i][1], 4.5);
        }
        sight_expect_contrast(theme->focus, theme->card, 3);
    }
}

static void head_body_and_fly_differ_in_greyscale_in_every_theme(void **state) {
    for (int id = 0; id < option_choice_count(OPTION_THEME); id++) {
        const Theme *theme = theme_get((ThemeId)id);
        sight_expect_contrast(theme->snakes[PLAYER_ONE].head, theme->snakes[PLAYER_ONE].body, 1.5);
        sight_expect_contrast(theme->snakes[PLAYER_ONE].head, theme->fly, 1.5);
        sight_expect_contrast(theme->snakes[PLAYER_ONE].body, theme->fly, 1.5);
        sight_expect_contrast(theme->snakes[PLAYER_ONE].body, theme->ground, 2);
        sight_expect_contrast(theme->stone, theme->ground, 2);
        sight_expect_contrast(theme->preview_wall, theme->ground, 3);
        sight_expect_contrast(theme->ink, theme->ground, 4.5); /* arrows */
        sight_expect_contrast(theme->fly, theme->halo != 0 ? theme->halo : theme->ground, 4.5);
    }
}

static int peak(Sound sound, int32_t volume) {
    int16_t samples[MAX_SOUND_SAMPLES];
    size_t count = sound_render(sound, volume, samples);
    int loudest = 0;
    assert_in_range(count, SAMPLE_RATE / 10, MAX_SOUND_SAMPLES);
    assert_true(abs(samples[0]) < 50 && abs(samples[count - 1]) < 50);
    for (size_t i = 1; i < count; i++) {
        assert_true(abs(samples[i] - samples[i - 1]) < 8000); /* no click, and no overflow */
        loudest = abs(samples[i]) > loudest ? abs(samples[i]) : loudest;
    }
    return loudest;
}

static void sounds_are_short_smooth_and_follow_the_volume(void **state) {
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        assert_int_equal(peak((Sound)sound, 0), 0);
        assert_in_range(peak((Sound)sound, 60), 500, peak((Sound)sound, 100) - 1);
    }
}

static void each_event_of_a_mode_has_a_sound_of_its_own(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*. .. H.");
    uint32_t heard = 1U << SOUND_EAT | 1U << SOUND_FLY_LEFT;
    for (EventKind kind = EVENT_GOLDEN_CAME; kind < EVENT_KIND_COUNT; kind++) {
        uint32_t sounds = sound_for_event(model, (ModelEvent){kind});
        assert_true(sounds != 0 && (sounds & heard) == 0);
        heard |= sounds;
    }
}

static void only_a_crash_sounds_like_one(void **state) {
    SnakeModel *model = *state;
    scenario_draw(model, "*. .. H.");
    for (GameState ending = STATE_HIT_WALL; ending <= STATE_RETIRED; ending++) {
        model->players[PLAYER_ONE].state = ending;
        assert_int_equal(sound_for_event(model, (ModelEvent){EVENT_ENDED}) == 1U << SOUND_CRASH,
                         ending <= STATE_HIT_SELF);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_has_enough_contrast_in_every_theme),
        cmocka_unit_test(head_body_and_fly_differ_in_greyscale_in_every_theme),
        cmocka_unit_test(sounds_are_short_smooth_and_follow_the_volume),
        MODEL_TEST(each_event_of_a_mode_has_a_sound_of_its_own),
        MODEL_TEST(only_a_crash_sounds_like_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
