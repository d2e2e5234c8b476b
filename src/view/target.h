/* Finds what is at a point of the window, such as what a click has hit. */
#ifndef SNAKE_VIEW_TARGET_H
#define SNAKE_VIEW_TARGET_H

#include "view/snake_view.h"
#include "view/steering_buttons.h"

typedef enum {
    TARGET_BOARD, /* the board, or anything else that is not listed below */
    TARGET_CARD,  /* a part of a panel or a note that is not an active item */
    TARGET_ITEM,
    TARGET_DRAWING,
    TARGET_BAR_BUTTON,
    TARGET_STEERING_BUTTON,
    TARGET_TIMELINE
} TargetKind;

typedef struct {
    TargetKind kind;
    int32_t item;     /* an index in the panel, or NO_ITEM */
    int32_t step;     /* -1 or +1 on a chooser's arrow or the timeline's button, otherwise 0 */
    double share;     /* the nearest position on a replay's timeline, from 0 to 1 */
    bool repeats;     /* a chooser's arrow that repeats while it is held */
    double drag;      /* how far the panel scrolls for each pixel dragged down from here, or 0 */
    Cell cell;        /* in the editor's drawing, or else in the game; may be off the board */
    bool is_on_board; /* whether the point is on the game's board */
    Icon button;
    SteeringHit steering;
    bool is_game_waiting;  /* a panel or the hint is open */
    Direction half;        /* the half of the window that the point is in: left or right */
    int player;            /* whose half of the window it is, if two people play */
    Direction player_half; /* which side of that player's half it is in: left or right */
    bool is_beside_path;   /* the point is clearly to one side of the snake's line of travel */
    Direction side;        /* which side, as a direction on the screen */
} Target;

/* What is at a real pixel in the last rendered frame. A panel that has not been drawn yet cannot be
 * hit. */
Target target_at(const SnakeView *view, const Scene *scene, Point point);

#endif
