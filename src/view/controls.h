/* The latest picture as a screen reader needs it: each text and button with its role, name, state
 * and place. A host that can, lays a real element over each. */
#ifndef SNAKE_VIEW_CONTROLS_H
#define SNAKE_VIEW_CONTROLS_H

#include "view/target.h"

typedef enum {
    ROLE_TEXT,
    ROLE_HEADING,
    ROLE_PICTURE,
    ROLE_BUTTON,
    ROLE_ARROW, /* a chooser's button, which Tab passes by */
    ROLE_TAB,
    ROLE_SLIDER,
    ROLE_FIELD,   /* the host edits its value, and gives that to snake_set_text */
    ROLE_DRAWING, /* it takes the arrow keys */
    /* These hold others. */
    ROLE_TAB_LIST,
    ROLE_GROUP,
    ROLE_DIALOG
} Role;

typedef struct {
    int32_t id;      /* from 1; with `screen`, it is the same for as long as the control is up */
    int32_t parent;  /* the id of the one that holds it, or 0 */
    uint32_t screen; /* the number of the panel that it goes away with, or 0 */
    Role role;
    Box box; /* in real pixels; out of its parent's if it is scrolled out of view */
    const char *name;
    const char *value;       /* of a slider; or NULL */
    const char *description; /* or NULL */
    int32_t position;        /* of a slider; or how many real pixels a dialog has scrolled */
    int32_t last_position;
    bool has_focus; /* so do a chooser's arrows when it has */
    bool is_selected;
    bool is_disabled;
} Control;

/* Is given each control in turn. Its strings last only for the call. */
typedef struct {
    void (*take)(void *context, const Control *control);
    void *context;
} ControlSink;

/* Lists the controls of a scene that has been painted, in reading order and parents first. */
void controls_list(const SnakeView *view, const Scene *scene, ControlSink sink);

/* What the control with this id stands for. That is TARGET_CARD if it cannot be pressed. */
Target controls_target(const Scene *scene, int32_t id);

#endif
