/* What is at a point of the window. */
#ifndef SNAKE_VIEW_TARGET_H
#define SNAKE_VIEW_TARGET_H

#include "view/snake_view.h"
#include "view/steering_buttons.h"

typedef enum {
    TARGET_BOARD, /* or anything else that is none of the following */
    TARGET_CARD,  /* a panel or a note, but none of its active items */
    TARGET_ITEM,
    TARGET_DRAWING,
    TARGET_BAR_BUTTON,
    TARGET_STEERING_BUTTON,
    TARGET_TIMELINE
} TargetKind;

typedef struct {
    TargetKind kind;
    int32_t item;     /* of the panel, or NO_ITEM */
    int32_t step;     /* -1 or +1 on a chooser's arrow or the timeline's button, otherwise 0 */
    double share;     /* of a replay, at the nearest point of its timeline */
    bool repeats;     /* it is a chooser's arrow that steps on while it is held */
    double drag;      /* how far the panel scrolls for each pixel that this is dragged down, or 0 */
    Cell cell;        /* of the editor's drawing or else of the game, on its board or off it */
    bool is_on_board; /* of the game */
    Icon button;
    SteeringHit steering;
    bool is_game_waiting;  /* under a panel or a hint */
    Direction half;        /* of the window: left or right */
    int player;            /* whose half of the window it is, if two people play */
    Direction player_half; /* of that half: left or right */
    bool is_beside_path;   /* it lies clearly to one side of the line that the snake is on */
    Direction side;        /* that side, as the window shows it */
} Target;

/* What the latest frame has at a real pixel. A panel that has not been drawn yet cannot
 * be hit. */
Target target_at(const SnakeView *view, const Scene *scene, Point point);

#endif
