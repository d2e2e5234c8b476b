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
};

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
