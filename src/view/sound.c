#include "view/sound.h"

#include "view/geometry.h"

#include <string.h>

enum { MAX_NOTES = 4 };
static const double ATTACK_SECONDS = 0.006;

typedef struct {
    double start; /* in seconds */
    double duration;
    double from_hertz;
    double to_hertz;
    double loudness;
    double overtone; /* how much of the octave above is mixed in */
} Note;

static const Note NOTES[SOUND_COUNT][MAX_NOTES] = {
    [SOUND_EAT] = {{0, 0.07, 440, 660, 0.45, 0.2}, {0.05, 0.12, 880, 990, 0.4, 0.1}},
    [SOUND_FLY_LEFT] = {{0, 0.2, 330, 210, 0.1, 0.7}, {0, 0.2, 352, 228, 0.1, 0.7}},
    [SOUND_CRASH] = {{0, 0.16, 190, 60, 0.55, 0.5}, {0.1, 0.4, 247, 131, 0.3, 0.4}},
    [SOUND_RECORD] = {{0, 0.2, 523, 523, 0.3, 0.2},
                      {0.1, 0.2, 659, 659, 0.3, 0.2},
                      {0.2, 0.2, 784, 784, 0.3, 0.2},
                      {0.3, 0.42, 1047, 1047, 0.35, 0.15}},
    [SOUND_GOLDEN_CAME] = {{0, 0.14, 1319, 1319, 0.14, 0.1}, {0.08, 0.26, 1760, 1760, 0.14, 0.1}},
    /* These two follow SOUND_EAT, which starts with them. */
    [SOUND_GOLDEN_EATEN] = {{0.1, 0.14, 1175, 1175, 0.2, 0.1},
                            {0.17, 0.14, 1480, 1480, 0.2, 0.1},
                            {0.24, 0.3, 1760, 1760, 0.2, 0.1}},
    [SOUND_FASTER] = {{0.12, 0.16, 330, 660, 0.25, 0.4}, {0.24, 0.22, 440, 990, 0.25, 0.4}},
    [SOUND_TICK] = {{0, 0.11, 740, 740, 0.3, 0.3}},
    [SOUND_TIME_UP] = {{0, 0.2, 784, 784, 0.3, 0.2},
                       {0.14, 0.2, 659, 659, 0.3, 0.2},
                       {0.28, 0.44, 523, 523, 0.35, 0.2}},
    [SOUND_STONE] = {{0.15, 0.18, 150, 70, 0.45, 0.6}, {0.15, 0.05, 420, 260, 0.15, 0.3}},
    [SOUND_PORTAL] = {{0, 0.12, 700, 220, 0.18, 0.3}, {0.09, 0.22, 260, 1040, 0.2, 0.3}},
    [SOUND_HOP] = {{0, 0.1, 520, 780, 0.06, 0}},
    [SOUND_BUMP] = {{0, 0.13, 220, 165, 0.3, 0.2}},
    [SOUND_SHED] = {{0, 0.11, 620, 380, 0.14, 0.3}},
};

static Sound sound_of_ending(const SnakeModel *model) {
    if (snake_model_has_crashed(model)) {
        return SOUND_CRASH;
    }
    return model->state == STATE_FILLED || model->state == STATE_GOAL_REACHED ? SOUND_RECORD
                                                                              : SOUND_TIME_UP;
}

uint32_t sound_for_event(const SnakeModel *model, ModelEvent event) {
    static const uint32_t SOUNDS[EVENT_KIND_COUNT] = {[EVENT_ATE] = 1U << SOUND_EAT,
                                                      [EVENT_FLY_LEFT] = 1U << SOUND_FLY_LEFT,
                                                      [EVENT_GOLDEN_CAME] = 1U << SOUND_GOLDEN_CAME,
                                                      [EVENT_GOLDEN_EATEN] = 1U
                                                                             << SOUND_GOLDEN_EATEN,
                                                      [EVENT_COUNTDOWN] = 1U << SOUND_TICK,
                                                      [EVENT_SPEED_ROSE] = 1U << SOUND_FASTER,
                                                      [EVENT_STONE_DROPPED] = 1U << SOUND_STONE,
                                                      [EVENT_PORTAL_PASSED] = 1U << SOUND_PORTAL,
                                                      [EVENT_FLY_HOPPED] = 1U << SOUND_HOP,
                                                      [EVENT_BLOCKED] = 1U << SOUND_BUMP,
                                                      [EVENT_SHED] = 1U << SOUND_SHED};
    if (event.kind == EVENT_ENDED) {
        return 1U << sound_of_ending(model);
    }
    /* A sound for every segment, one a frame, would be a buzz. */
    bool is_skipped = event.kind == EVENT_SHED && model->snake.body.length % 3 != 1;
    return is_skipped ? 0 : SOUNDS[event.kind];
}

/* Mixes a note in, and returns where it ends. It fades in and out, so that it does not click. */
static size_t add_note(const Note *note, double gain, int16_t *samples) {
    size_t first = (size_t)(note->start * SAMPLE_RATE);
    size_t count = (size_t)(note->duration * SAMPLE_RATE);
    double phase = 0;
    for (size_t i = 0; i < count; i++) {
        double progress = (double)i / (double)count;
        double envelope =
            fmin(1, (double)i / (ATTACK_SECONDS * SAMPLE_RATE)) * (1 - progress) * (1 - progress);
        phase += 2 * PI * mix(note->from_hertz, note->to_hertz, progress) / SAMPLE_RATE;
        double wave = (sin(phase) + note->overtone * sin(2 * phase)) / (1 + note->overtone);
        samples[first + i] =
            (int16_t)(samples[first + i] + INT16_MAX * gain * note->loudness * envelope * wave);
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
