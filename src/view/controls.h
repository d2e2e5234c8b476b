/* Describes the last rendered frame for a screen reader. Each text and button is a Control, with a
 * role, a name, a state and a position. The browser's host puts an HTML element over each one. */
#ifndef SNAKE_VIEW_CONTROLS_H
#define SNAKE_VIEW_CONTROLS_H

#include "view/target.h"

typedef enum {
    ROLE_TEXT,
    ROLE_HEADING,
    ROLE_PICTURE,
    ROLE_BUTTON,
    ROLE_ARROW, /* one of a chooser's arrows, which Tab skips */
    ROLE_TAB,
    ROLE_SLIDER,
    ROLE_FIELD,   /* the host edits its value, and passes that to snake_set_text */
    ROLE_DRAWING, /* the editor's board, which takes the arrow keys */
    /* The remaining roles contain other controls. */
    ROLE_TAB_LIST,
    ROLE_GROUP,
    ROLE_DIALOG
} Role;

typedef struct {
    int32_t id;      /* from 1; `id` and `screen` stay the same while the control is shown */
    int32_t parent;  /* the id of the control that contains it, or 0 */
    uint32_t screen; /* the number of the panel that it belongs to, or 0 */
    Role role;
    Box box; /* in real pixels; outside its parent's box if it is scrolled out of view */
    const char *name;
    const char *value;       /* a slider's or a field's value, or NULL */
    const char *description; /* or NULL */
    int32_t position;        /* a slider's position, or a dialog's scroll in real pixels */
    int32_t last_position;
    bool has_focus; /* when a chooser has the focus, so do its arrows */
    bool is_selected;
    bool is_disabled;
} Control;

/* A callback that receives each control in turn. The strings are valid only during the call. */
typedef struct {
    void (*take)(void *context, const Control *control);
    void *context;
} ControlSink;

/* Lists the controls of a scene that has been painted, in reading order and parents first. */
void controls_list(const SnakeView *view, const Scene *scene, ControlSink sink);

/* The target that pressing this control would hit. It is TARGET_CARD if it cannot be pressed. */
Target controls_target(const Scene *scene, int32_t id);

#endif
