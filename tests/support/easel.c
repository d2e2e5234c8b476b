#include "support/easel.h"

#include "base/memory.h"
#include "support/check.h"
#include "support/scenario.h"
#include "view/board/ending.h"

int easel_setup(void **state) {
    *state = memory_new(sizeof(Easel));
    return 0;
}

int easel_teardown(void **state) {
    Easel *easel = *state;
    picture_free(&easel->whole);
    picture_free(&easel->partial);
    free(easel);
    return 0;
}

void easel_show(Easel *easel, ThemeId theme, Motion motion, Viewport viewport) {
    easel->scene = (Scene){{theme, motion}, viewport, .since_end = ENDING_DURATION};
    easel->partial_pictures = 0;
    snake_model_observe(&easel->model, snake_view_watch(&easel->view, &easel->model));
    snake_model_observe(&easel->model, repainter_watch(&easel->repainter));
    picture_resize(&easel->whole, viewport.width, viewport.height);
    picture_resize(&easel->partial, viewport.width, viewport.height);
}

void easel_draw(Easel *easel) {
    snake_view_draw(&easel->view, easel->whole.canvas, &easel->scene);
}

int easel_pixels_in(const Easel *easel, Cell cell, Colour colour) {
    return picture_count(&easel->whole, layout_cell_box(&easel->view.layout, cell), colour);
}

void easel_advance(Easel *easel, int64_t elapsed, int32_t ghosts_last_frame) {
    snake_model_advance(&easel->model, elapsed, INT32_MAX);
    while (easel->scene.ghost != NULL && snake_model_is_playing(&easel->ghost) &&
           easel->ghost.frame < easel->model.frame && easel->ghost.frame < ghosts_last_frame) {
        snake_model_step(&easel->ghost);
    }
}

Rules easel_small_rules(void) {
    Rules rules = scenario_rules();
    rules.maze = (Maze){14, 10};
    return rules;
}

void easel_compare(Easel *easel) {
    Patches patches =
        repainter_paint(&easel->repainter, &easel->view, easel->partial.canvas, &easel->scene);
    easel->partial_pictures += !patches.is_everything;
    easel_draw(easel);
    if (!picture_equals(&easel->partial, &easel->whole)) {
        cairo_surface_write_to_png(easel->partial.image, "partial.png");
        cairo_surface_write_to_png(easel->whole.image, "whole.png");
        fail_msg("partial.png and whole.png differ at frame %d", easel->model.frame);
    }
}

/* Now and then several moves pass between two pictures. */
void easel_compare_in_play(Easel *easel, int32_t ghosts_last_frame) {
    Random random = random_start(1, 1);
    for (int picture = 0; picture < 130 && snake_model_is_playing(&easel->model); picture++) {
        bool is_late = random_between(&random, 0, 5) == 0;
        easel_advance(easel, is_late ? random_between(&random, 0, LONGEST_STEP) : 37000,
                      ghosts_last_frame);
        easel_compare(easel);
    }
    assert_true(easel->partial_pictures > 30);
}
