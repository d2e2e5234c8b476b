/* A Panel describes the contents of a menu, a dialog or the hint. The controller fills one in and
 * the view draws it. Items run from top to bottom, or side by side in a row. */
#ifndef SNAKE_VIEW_PANELS_PANEL_H
#define SNAKE_VIEW_PANELS_PANEL_H

#include "base/language.h"
#include "journey/days.h"
#include "model/maze.h"
#include "options/keys.h"
#include "view/button_icons.h"
#include "view/editor/drawing_view.h"

enum { MAX_ITEMS = 40, NO_ITEM = -1, KEY_LABEL_SIZE = 32, NOTICE_SIZE = 2560 };

enum { DRAWING_ITEM = 0 }; /* the index of the drawing in the editor's panel */

typedef enum {
    /* The kinds from here to ITEM_HELP are text. */
    ITEM_HEADING,
    ITEM_TITLE,
    ITEM_TEXT,
    ITEM_CHEER,
    ITEM_MARK, /* a star, filled if the item is highlighted, and text that says how to earn it */
    ITEM_SCORE,
    ITEM_HELP,   /* a few lines, beside the panel's preview if it has one */
    ITEM_CHASE,  /* an animation of a snake after a fly */
    ITEM_KEYS,   /* a picture of the steering keys */
    ITEM_RINGS,  /* a picture of a fly's ring running out */
    ITEM_MEDALS, /* a day's three targets; its card has the date as `number` */
    ITEM_MONTH,  /* a picture of the panel's month */
    ITEM_STARS,  /* the stars of a result, which arrive one by one; its text is only spoken */
    ITEM_MAZE,   /* a picture of the panel's preview */
    ITEM_LABEL,
    /* The remaining kinds can take the focus. */
    ITEM_BUTTON,
    ITEM_TAB,
    ITEM_CHOOSER, /* a text, and a value between two arrows */
    ITEM_RECORD,  /* a button with a text and a value */
    ITEM_LOOK,    /* a snake in the wardrobe; its card has the Look as `number` */
    ITEM_PLACE,   /* a garden on the map, where every second row runs from right to left */
    ITEM_FIELD,   /* a text field; its value is selected while the item is highlighted */
    ITEM_DRAWING, /* the panel's drawing */
    ITEM_CARD     /* a record with a picture and a sentence */
} ItemKind;

typedef enum {
    PICTURE_MODE, /* the card's `number` is a Mode */
    PICTURE_JOURNEY,
    PICTURE_EDITOR,
    PICTURE_MATCH,  /* `number` is the rival's level, or 0 for a person */
    PICTURE_GARDEN, /* `number` is the garden's number */
    PICTURE_DAY     /* `number` is the date */
} PictureKind;

/* What a card has besides its text and value. */
typedef struct {
    char sentence[240];
    PictureKind picture;
    int32_t number; /* see PictureKind */
    int32_t stars;  /* the stars earned in a garden */
    Medal medal;    /* the medal won on a day */
    bool is_locked;
} Card;

/* The buffers are large because a translation may take three times as many bytes as the English. */
typedef struct {
    ItemKind kind;
    Icon icon; /* shown beside a button's text, or instead of the text in a narrow hint */
    char text[600];
    char value[144];
    char spoken[144]; /* if not empty, a screen reader says this instead of `text` */
    Card card;
    bool is_beside;      /* in the same row as the item before */
    bool is_highlighted; /* the button with the first focus, the open tab, or help that warns */
    bool is_message;     /* a reply to the player's action, which is scrolled into view */
    bool can_lower;      /* whether each arrow of a chooser is enabled */
    bool can_raise;
    bool repeats;     /* holding down a chooser's arrow repeats the step */
    bool is_reversed; /* a chooser runs the opposite way to its panel */
} PanelItem;

typedef struct {
    Key key;
    char label[KEY_LABEL_SIZE];
} KeyCap;

typedef enum {
    PANEL_HINT, /* a title and a row of buttons, in the score bar */
    PANEL_NOTE, /* a card with no buttons, which hides nothing on the board */
    /* A screen reader announces the remaining kinds as dialogs. */
    PANEL_MENU,
    PANEL_DIALOG,
    PANEL_BESIDE, /* a dialog that leaves the board in view */
    PANEL_TABLE,
    PANEL_EDITOR, /* it fills the window, and its first item is its drawing */
    PANEL_WIDE    /* with cards or records in columns */
} PanelKind;

/* A page of the calendar. Its dates are YYYYMMDD. */
typedef struct {
    int32_t first;
    int32_t today;
    uint8_t is_played[32]; /* indexed by the day of the month */
    uint8_t medals[32];
} Month;

typedef struct {
    PanelKind kind;
    const Language *language;
    uint32_t number; /* counts from 1, and changes whenever the screen does */
    PanelItem items[MAX_ITEMS];
    int32_t count;
    int32_t focus;
    int32_t columns;          /* the number of columns in a wide panel */
    int chaser;               /* the player whose snake is shown in ITEM_CHASE */
    bool celebrates;          /* whether ITEM_CHASE has confetti */
    char notice[NOTICE_SIZE]; /* a message above the items, unless it is empty */
    Maze preview;             /* its width is 0 if there is no preview */
    Month month;
    DrawingScene drawing; /* only in the editor's panel */
    KeyCap caps[DIRECTION_COUNT][KEYS_PER_DIRECTION];
} Panel;

/* Appends an item, with its text translated and then formatted as by printf. */
PanelItem *panel_add(Panel *panel, ItemKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* Whether the two panels look the same. */
bool panel_equals(const Panel *a, const Panel *b);

/* The index of the item that is a message, or NO_ITEM. */
int32_t panel_find_message(const Panel *panel);

/* A hash of the panel's message or notice, for detecting a new one. It is 0 if there is neither. */
uint32_t panel_hash_messages(const Panel *panel);

/* Whether the item can take the focus. */
bool panel_item_is_active(const PanelItem *item);

bool panel_item_is_animated(const PanelItem *item);

/* The index of the first item in the row that holds `index`. */
int32_t panel_row_start(const Panel *panel, int32_t index);

/* The index just past the last item in the row that holds `index`. */
int32_t panel_row_end(const Panel *panel, int32_t index);

/* Whether the row that holds `index` runs from right to left. */
bool panel_row_is_reversed(const Panel *panel, int32_t index);

/* The next (+1) or previous (-1) active item from `index`, wrapping around at the ends. Returns
 * NO_ITEM if no item is active. */
int32_t panel_next_active(const Panel *panel, int32_t index, int32_t step);

/* The last active item that is highlighted, or else the first active one. */
int32_t panel_first_focus(const Panel *panel);

/* The item that gets the focus when an arrow key is pressed. */
int32_t panel_neighbour(const Panel *panel, Direction direction);

#endif
