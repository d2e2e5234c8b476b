#include "view/board/effects.h"

#include "view/board/flies.h"
#include "view/shapes.h"

enum { SPARKS = 7 };
static const double DURATION = 0.45;
static const double SPARK_FLIGHT = 1.15;

void effects_notice(Effects *effects, const SnakeModel *model, ModelEvent event) {
    if (event.kind == EVENT_ATE || event.kind == EVENT_FLY_LEFT) {
        effects->latest[effects->count++ % MAX_EFFECTS] =
            (Effect){event.kind, event.cell, model->frame};
    }
}

/* From 0 to 1 while the effect runs, and 1 afterwards. */
static double progress_of(const Effect *effect, const BoardPainter *painter) {
    return clamp((painter->time - (double)effect->frame / FRAMES_PER_SECOND) / DURATION, 0, 1);
}

static FlyPose escaping_fly(const BoardPainter *painter, const Effect *effect) {
    double progress = progress_of(effect, painter);
    FlyPose pose = flies_resting_pose(painter, effect->cell);
    pose.angle += 0.6 * progress;
    pose.centre = point_along(pose.centre, point_at_angle(pose.angle - PI / 2),
                              2.2 * progress * progress * pose.size);
    pose.size *= 1 - 0.9 * progress * progress;
    pose.wings = fmod(floor(progress * 11), 2);
    return pose;
}

static void paint_escape(const BoardPainter *painter, const Sprite *sprite) {
    fly_paint(painter->canvas, painter->theme, escaping_fly(painter, sprite->subject));
}

static void paint_sparks(const BoardPainter *painter, const Sprite *sprite) {
    const Effect *effect = sprite->subject;
    double progress = progress_of(effect, painter);
    for (int spark = 0; spark < SPARKS; spark++) {
        double angle = spark * 2 * PI / SPARKS;
        double flight = mix(0.45, SPARK_FLIGHT, ease_out(progress)) * (spark % 2 == 0 ? 1 : 0.8);
        Point centre =
            point_along(cell_centre(effect->cell), point_at_angle(angle), flight * painter->zoom);
        path_star(painter->canvas, centre, 0.2 * (1 - progress * progress) * painter->zoom, 0.4, 4,
                  angle + progress);
    }
    canvas_fill(painter->canvas, painter->theme->spark);
}

static Sprite sprite_of(const Effect *effect, const BoardPainter *painter) {
    if (effect->cause == EVENT_ATE) {
        double reach = (SPARK_FLIGHT + 0.25) * painter->zoom;
        return (Sprite){paint_sparks, box_around(cell_centre(effect->cell), reach), effect};
    }
    Point centre = escaping_fly(painter, effect).centre;
    return (Sprite){paint_escape, box_around(centre, painter->zoom / 2), effect};
}

void effects_add_sprites(const Effects *effects, const BoardPainter *painter, Sprites *sprites) {
    for (uint32_t slot = 0; slot < MAX_EFFECTS && slot < effects->count; slot++) {
        const Effect *effect = &effects->latest[slot];
        if (!painter->is_calm && progress_of(effect, painter) < 1) {
            sprites_add(sprites, sprite_of(effect, painter));
        }
    }
}
