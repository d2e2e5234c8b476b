#include "controller/input/reader.h"

#include "controller/input/pointer.h"

enum { TIMELINE_STEP = 5 * FRAMES_PER_SECOND };

Input reader_read_focus(const Scene *scene, int32_t id) {
    Target target = controls_target(scene, id);
    bool moves = target.kind == TARGET_ITEM && target.item != scene->panel->focus;
    return (Input){moves ? INPUT_FOCUS : INPUT_NONE, .item = target.item};
}

Input reader_read_press(const Scene *scene, int32_t id, int32_t step, int32_t frame) {
    Target target = controls_target(scene, id);
    if (target.kind == TARGET_TIMELINE) {
        target.share = clamp((double)(frame + step * TIMELINE_STEP) / scene->replay_frames, 0, 1);
    } else {
        target.step += step;
    }
    return pointer_press_target(&target);
}
