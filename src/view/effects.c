#include "view/effects.h"

#include "view/fly_painter.h"
#include "view/shapes.h"

enum { SPARKS = 7 };
static const double DURATION = 0.45;
static const double SPARK_FLIGHT = 1.15;

void effects_add(Effects *effects, Effect effect) {
    effects->latest[effects->count++ % MAX_EFFECTS] = effect;
}

/* From 0 to 1 while the effect in that slot runs, and 1 otherwise. */
static double progress_of(const Effects *effects, uint32_t slot, const Stage *stage) {
    if (slot >= effects->count || stage->is_calm) {
        return 1;
    }
    double began = (double)effects->latest[slot].frame / FRAMES_PER_SECOND;
    return clamp((stage->time - began) / DURATION, 0, 1);
}

static FlyPose escaping_fly(const Stage *stage, Cell cell, double progress) {
    FlyPose pose = fly_resting(stage, cell);
    pose.angle += 0.6 * progress;
    pose.centre = point_along(pose.centre, point_at_angle(pose.angle - PI / 2),
                              2.2 * progress * progress * pose.size);
    pose.size *= 1 - 0.9 * progress * progress;
    pose.wings = fmod(floor(progress * 11), 2);
    return pose;
}

void effects_mark(const Effects *effects, const Stage *stage, Damage *damage) {
    for (uint32_t slot = 0; slot < MAX_EFFECTS; slot++) {
        const Effect *effect = &effects->latest[slot];
        double progress = progress_of(effects, slot, stage);
        if (progress < 1 && effect->is_meal) {
            damage_add_around(damage, &stage->model->rules, cell_centre(effect->cell),
                              (SPARK_FLIGHT + 0.25) * stage->zoom);
        } else if (progress < 1) {
            damage_add_around(damage, &stage->model->rules,
                              escaping_fly(stage, effect->cell, progress).centre, stage->zoom / 2);
        }
    }
}

static void paint_sparks(const Stage *stage, const Effect *effect, double progress) {
    for (int spark = 0; spark < SPARKS; spark++) {
        double angle = spark * 2 * PI / SPARKS;
        double flight = mix(0.45, SPARK_FLIGHT, ease_out(progress)) * (spark % 2 == 0 ? 1 : 0.8);
        Point centre =
            point_along(cell_centre(effect->cell), point_at_angle(angle), flight * stage->zoom);
        path_star(stage->canvas, centre, 0.2 * (1 - progress * progress) * stage->zoom, 0.4, 4,
                  angle + progress);
    }
    canvas_fill(stage->canvas, stage->theme->spark);
}

void effects_paint(const Effects *effects, const Stage *stage) {
    for (uint32_t slot = 0; slot < MAX_EFFECTS; slot++) {
        const Effect *effect = &effects->latest[slot];
        double progress = progress_of(effects, slot, stage);
        if (progress < 1 && effect->is_meal) {
            paint_sparks(stage, effect, progress);
        } else if (progress < 1) {
            fly_paint(stage->canvas, stage->theme, escaping_fly(stage, effect->cell, progress));
        }
    }
}
