#include "view/board/effects.h"

#include "view/art/props.h"
#include "view/board/flies.h"
#include "view/shapes.h"

#include <stddef.h>

enum { SPARKS = 7 };
static const double DURATION = 0.45; /* in seconds */
static const double SPARK_FLIGHT = 1.15;
static const double SPARK_REACH = 1.4;
static const double RIPPLE_REACH = 1.5;
static const double FALLING_SHARE = 0.35; /* a stone falls for this share, and then ripples */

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
    pose.is_golden = effect->is_golden;
    return pose;
}

static void paint_escape(const BoardPainter *painter, const Sprite *sprite) {
    fly_paint(painter->canvas, painter->theme, escaping_fly(painter, sprite->subject));
}

static void paint_sparks(const BoardPainter *painter, const Sprite *sprite) {
    const Effect *effect = sprite->subject;
    double progress = progress_of(effect, painter);
    double size = sprite->extent.width / 2 / SPARK_REACH;
    for (int spark = 0; spark < SPARKS; spark++) {
        double angle = spark * 2 * PI / SPARKS;
        double flight = mix(0.45, SPARK_FLIGHT, ease_out(progress)) * (spark % 2 == 0 ? 1 : 0.8);
        Point centre = point_along(cell_centre(effect->cell), point_at_angle(angle), flight * size);
        path_star(painter->canvas, centre, 0.2 * (1 - progress * progress) * size, 0.4, 4,
                  angle + progress);
    }
    canvas_fill(painter->canvas, painter->theme->spark);
}

static void stroke_ripple(const BoardPainter *painter, Cell cell, double progress) {
    double radius = mix(0.55, RIPPLE_REACH - 0.15, ease_out(progress)) * painter->zoom;
    path_circle(painter->canvas, cell_centre(cell), radius);
    canvas_stroke(painter->canvas, 0.1 * painter->zoom,
                  colour_faded(painter->theme->ink, 0.6 * (1 - progress)));
}

static void paint_ripple(const BoardPainter *painter, const Sprite *sprite) {
    const Effect *effect = sprite->subject;
    stroke_ripple(painter, effect->cell, progress_of(effect, painter));
}

/* The ground shows a new stone at once. The falling stone is drawn over it, and shrinks to
 * match. */
static void paint_drop(const BoardPainter *painter, const Sprite *sprite) {
    const Effect *effect = sprite->subject;
    double fall = progress_of(effect, painter) / FALLING_SHARE;
    if (!board_painter_is_lively(painter)) {
        stroke_ripple(painter, effect->cell, 0.15);
    } else if (fall < 1) {
        stone_paint(painter->canvas, painter->theme, cell_centre(effect->cell),
                    mix(2.2 * painter->zoom, 1, fall * fall));
    } else {
        stroke_ripple(painter, effect->cell, (fall - 1) * FALLING_SHARE / (1 - FALLING_SHARE));
    }
}

static void paint_shed_skin(const BoardPainter *painter, const Sprite *sprite) {
    const Effect *effect = sprite->subject;
    fill_circle(painter->canvas, cell_centre(effect->cell),
                0.24 * (1 - progress_of(effect, painter)), painter->theme->snakes[PLAYER_ONE].body);
}

typedef struct {
    void (*paint)(const BoardPainter *painter, const Sprite *sprite);
    double reach;
} EffectLook;

static EffectLook look_of(EventKind cause) {
    switch (cause) {
    case EVENT_ATE:
        return (EffectLook){paint_sparks, SPARK_REACH};
    case EVENT_GOLDEN_EATEN:
        return (EffectLook){paint_sparks, 2 * SPARK_REACH};
    case EVENT_FLY_LEFT:
        return (EffectLook){paint_escape, 0.5};
    case EVENT_GOLDEN_CAME:
    case EVENT_SPEED_ROSE:
    case EVENT_PORTAL_PASSED:
        return (EffectLook){paint_ripple, RIPPLE_REACH};
    case EVENT_STONE_DROPPED:
        return (EffectLook){paint_drop, RIPPLE_REACH};
    case EVENT_SHED:
        return (EffectLook){paint_shed_skin, 0.5};
    default:
        return (EffectLook){NULL};
    }
}

static void start(Effects *effects, Effect effect) {
    effects->latest[effects->count++ % MAX_EFFECTS] = effect;
}

void effects_notice(Effects *effects, const SnakeModel *model, ModelEvent event) {
    Effect effect = {event.kind, event.cell, model->frame,
                     event.fly != NULL && event.fly->is_golden};
    if (look_of(event.kind).paint != NULL) {
        start(effects, effect);
    }
    if (event.kind == EVENT_FLY_LEFT && event.fly != NULL && event.fly->mark != NO_MARK) {
        effect.cell = event.fly->twin;
        start(effects, effect);
    }
}

static Sprite sprite_of(const Effect *effect, const BoardPainter *painter) {
    EffectLook look = look_of(effect->cause);
    Point centre = effect->cause == EVENT_FLY_LEFT ? escaping_fly(painter, effect).centre
                                                   : cell_centre(effect->cell);
    return (Sprite){look.paint, box_around(centre, look.reach * painter->zoom), effect};
}

void effects_add_sprites(const Effects *effects, const BoardPainter *painter, Sprites *sprites) {
    for (uint32_t slot = 0; slot < MAX_EFFECTS && slot < effects->count; slot++) {
        const Effect *effect = &effects->latest[slot];
        /* A new stone must be noticed, so it gets a ring even with reduced motion. */
        bool is_shown = board_painter_is_lively(painter) || effect->cause == EVENT_STONE_DROPPED;
        if (is_shown && progress_of(effect, painter) < 1) {
            sprites_add(sprites, sprite_of(effect, painter));
        }
    }
}
