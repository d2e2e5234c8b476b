#include "view/sound.h"

#include "model/snake_model.h"
#include "view/geometry.h"

#include <string.h>

enum { MAX_NOTES = 4 };
static const double ATTACK_SECONDS = 0.006;

typedef struct {
    uint16_t start; /* in milliseconds */
    uint16_t duration;
    uint16_t from_hertz;
    uint16_t to_hertz;
    uint8_t loudness; /* in percent */
    uint8_t overtone; /* what percentage of the octave above is mixed in */
} Note;

static const Note NOTES[SOUND_COUNT][MAX_NOTES] = {
    [SOUND_EAT] = {{0, 70, 440, 660, 45, 20}, {50, 120, 880, 990, 40, 10}},
    [SOUND_FLY_LEFT] = {{0, 200, 330, 210, 10, 70}, {0, 200, 352, 228, 10, 70}},
    [SOUND_CRASH] = {{0, 160, 190, 60, 55, 50}, {100, 400, 247, 131, 30, 40}},
    [SOUND_RECORD] = {{0, 200, 523, 523, 30, 20},
                      {100, 200, 659, 659, 30, 20},
                      {200, 200, 784, 784, 30, 20},
                      {300, 420, 1047, 1047, 35, 15}},
    [SOUND_GOLDEN_CAME] = {{0, 140, 1319, 1319, 14, 10}, {80, 260, 1760, 1760, 14, 10}},
    /* These two are played together with SOUND_EAT, so their notes start after a delay. */
    [SOUND_GOLDEN_EATEN] = {{100, 140, 1175, 1175, 20, 10},
                            {170, 140, 1480, 1480, 20, 10},
                            {240, 300, 1760, 1760, 20, 10}},
    [SOUND_FASTER] = {{120, 160, 330, 660, 25, 40}, {240, 220, 440, 990, 25, 40}},
    [SOUND_TICK] = {{0, 110, 740, 740, 30, 30}},
    [SOUND_TIME_UP] = {{0, 200, 784, 784, 30, 20},
                       {140, 200, 659, 659, 30, 20},
                       {280, 440, 523, 523, 35, 20}},
    [SOUND_STONE] = {{150, 180, 150, 70, 45, 60}, {150, 50, 420, 260, 15, 30}},
    [SOUND_PORTAL] = {{0, 120, 700, 220, 18, 30}, {90, 220, 260, 1040, 20, 30}},
    [SOUND_HOP] = {{0, 100, 520, 780, 6, 0}},
    [SOUND_BUMP] = {{0, 130, 220, 165, 30, 20}},
    [SOUND_SHED] = {{0, 110, 620, 380, 14, 30}},
    [SOUND_SECOND_EATS] = {{0, 70, 294, 440, 40, 40}, {50, 120, 587, 660, 35, 30}},
    [SOUND_ONE_STAR] = {{0, 400, 1047, 1047, 32, 25}},
    [SOUND_TWO_STARS] = {{0, 300, 1047, 1047, 32, 25},
                         {STAR_MILLISECONDS, 400, 1319, 1319, 32, 25}},
    [SOUND_THREE_STARS] = {{0, 300, 1047, 1047, 32, 25},
                           {STAR_MILLISECONDS, 300, 1319, 1319, 32, 25},
                           {2 * STAR_MILLISECONDS, 265, 1568, 1568, 30, 25},
                           {2 * STAR_MILLISECONDS, 265, 2093, 2093, 14, 10}},
};

/* Mixes a note into the samples and returns the index of its end. The note fades in and out, so
 * that it does not click. */
static size_t add_note(const Note *note, double gain, int16_t *samples) {
    size_t first = (size_t)note->start * SAMPLE_RATE / 1000;
    size_t count = (size_t)note->duration * SAMPLE_RATE / 1000;
    double peak = INT16_MAX * gain * note->loudness / 100;
    double overtone = note->overtone / 100.0;
    double phase = 0;
    for (size_t i = 0; i < count; i++) {
        double progress = (double)i / (double)count;
        double envelope =
            fmin(1, (double)i / (ATTACK_SECONDS * SAMPLE_RATE)) * (1 - progress) * (1 - progress);
        phase += 2 * PI * mix(note->from_hertz, note->to_hertz, progress) / SAMPLE_RATE;
        double wave = (sin(phase) + overtone * sin(2 * phase)) / (1 + overtone);
        samples[first + i] = (int16_t)(samples[first + i] + peak * envelope * wave);
    }
    return first + count;
}

size_t sound_render(Sound sound, int32_t volume, int16_t samples[MAX_SOUND_SAMPLES]) {
    /* Loudness is heard roughly as the square root of the amplitude. */
    double gain = volume * volume / 10000.0;
    size_t length = 0;
    memset(samples, 0, MAX_SOUND_SAMPLES * sizeof *samples);
    for (int i = 0; i < MAX_NOTES; i++) {
        size_t end = add_note(&NOTES[sound][i], gain, samples);
        length = end > length ? end : length;
    }
    return length;
}

static Sound sound_of_ending(const SnakeModel *model) {
    Sound sound = SOUND_TIME_UP;
    for (int player = 0; player < model->player_count; player++) {
        GameState state = model->players[player].state;
        if (state_is_crash(state)) {
            return SOUND_CRASH;
        }
        bool has_succeeded = state == STATE_FILLED || state == STATE_GOAL_REACHED;
        if (has_succeeded && !rules_is_rival(&model->rules, player)) {
            sound = SOUND_RECORD;
        }
    }
    return sound;
}

uint32_t sound_for_event(const SnakeModel *model, ModelEvent event) {
    static const uint32_t SOUNDS[EVENT_KIND_COUNT] = {
        [EVENT_ATE] = 1U << SOUND_EAT,
        [EVENT_FLY_LEFT] = 1U << SOUND_FLY_LEFT,
        [EVENT_GOLDEN_CAME] = 1U << SOUND_GOLDEN_CAME,
        [EVENT_GOLDEN_EATEN] = 1U << SOUND_GOLDEN_EATEN,
        [EVENT_COUNTDOWN] = 1U << SOUND_TICK,
        [EVENT_SPEED_ROSE] = 1U << SOUND_FASTER,
        [EVENT_STONE_DROPPED] = 1U << SOUND_STONE,
        [EVENT_PORTAL_PASSED] = 1U << SOUND_PORTAL,
        [EVENT_FLY_HOPPED] = 1U << SOUND_HOP,
        [EVENT_BLOCKED] = 1U << SOUND_BUMP,
        [EVENT_SHED] = 1U << SOUND_SHED,
    };
    if (event.kind == EVENT_ENDED) {
        return 1U << sound_of_ending(model);
    }
    if (event.kind == EVENT_ATE && event.player == PLAYER_TWO) {
        return 1U << SOUND_SECOND_EATS;
    }
    /* One segment is shed each frame. Only every third makes a sound, or it would be a buzz. */
    bool is_skipped = event.kind == EVENT_SHED && model->players[event.player].body.length % 3 != 1;
    return is_skipped ? 0 : SOUNDS[event.kind];
}
