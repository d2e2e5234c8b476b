/* Turns the controls of view/controls.h into text for controls.js. Each control is one record, with
 * its fields in the order that controls.js reads them. The separators are control characters, which
 * cannot appear in the game's text. */
#include "platform/web/exports.h"

static void write_control(void *text, const Control *control) {
    Box box = control->box;
    text_print(text, "%s\x1f%s\x1f%s\x1f", control->name,
               control->value != NULL ? control->value : "",
               control->description != NULL ? control->description : "");
    text_print(text, "%d %d %u %d %d %d %d %d %d %d %d %d %d\x1e", control->id, control->parent,
               control->screen, control->role, (int)box.x, (int)box.y, (int)box.width,
               (int)box.height, control->position, control->last_position, control->has_focus,
               control->is_selected, control->is_disabled);
}

char *web_list_controls(Snake *snake) {
    Text text = {0};
    snake_list_controls(snake, (ControlSink){write_control, &text});
    return text.bytes;
}

void web_focus_control(Snake *snake, int32_t id) {
    snake_focus_control(snake, id);
}

void web_press_control(Snake *snake, int32_t id, int32_t step) {
    snake_press_control(snake, id, step);
}
