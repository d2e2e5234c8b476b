#include "view/controls.h"

#include "base/duration.h"
#include "view/bar/timeline.h"
#include "view/speech.h"

#include <stdio.h>

/* A control's id is computed from its slot. A panel has a slot for each item, for each row of tabs,
 * for its notice and for itself. The note's slots come after the panel's. */
enum {
    SLOT_TAB_LISTS = MAX_ITEMS,
    SLOT_NOTICE = 2 * MAX_ITEMS,
    SLOT_PANEL,
    NOTE_SLOTS,
    SLOT_SCORE = 2 * NOTE_SLOTS,
    SLOT_SPEED,
    SLOT_CORNER,
    SLOT_TIMELINE
};

/* Each slot has three ids: one for the control (step 0), and one for each arrow (-1 and +1). */
static int32_t id_of(int32_t slot, int32_t step) {
    return 3 * slot + step + 2;
}

Target controls_target(const Scene *scene, int32_t id) {
    int32_t slot = (id - 1) / 3;
    Target target = {TARGET_CARD, .item = slot, .step = (id - 1) % 3 - 1};
    const Panel *panel = scene->panel;
    if (slot == SLOT_TIMELINE) {
        target.kind = TARGET_TIMELINE;
    } else if (slot == SLOT_SPEED || slot == SLOT_CORNER) {
        target.kind = TARGET_BAR_BUTTON;
        target.button = slot == SLOT_SPEED ? ICON_SPEED : scene->bar.button;
    } else if (id > 0 && panel != NULL && slot < panel->count &&
               panel_item_is_active(&panel->items[slot])) {
        target.kind = TARGET_ITEM;
    }
    return target;
}

/* ---- A panel ---- */

typedef struct {
    ControlSink sink;
    const Panel *panel;
    const PanelLayout *layout;
    int32_t first_slot;
} Listing;

static Control control_in(const Listing *listing, int32_t slot, Role role, Box box) {
    return (Control){id_of(listing->first_slot + slot, 0),
                     id_of(listing->first_slot + SLOT_PANEL, 0), listing->panel->number, role,
                     panel_layout_pixels(listing->layout, box)};
}

/* Lists a chooser as a slider between two arrows. The panel says only whether the value is at
 * either end, so the slider has three positions. */
static void list_chooser(const Listing *listing, int32_t index, Control whole) {
    const PanelItem *item = &listing->panel->items[index];
    for (int32_t step = -1; step <= 1; step++) {
        Control part = whole;
        char name[sizeof item->text + 64];
        part.id += step;
        part.box = panel_layout_pixels(
            listing->layout, panel_layout_chooser_part(item, listing->layout->items[index], step));
        part.is_disabled = !(step <= 0 && item->can_lower) && !(step >= 0 && item->can_raise);
        if (step == 0) {
            part.name = item->text;
            part.value = item->value;
            part.position = 1 + item->can_lower - item->can_raise;
            part.last_position = 2;
        } else {
            /* Translators: for a screen reader: the arrows beside the option that is named %s. */
            tr_print(listing->panel->language, name, sizeof name,
                     step < 0 ? N_("%s: previous") : N_("%s: next"), item->text);
            part.role = ROLE_ARROW;
            part.name = name;
            part.description = NULL;
        }
        listing->sink.take(listing->sink.context, &part);
    }
}

/* Returns the id of the tab list that holds this tab. For the first tab, lists the tab list too. */
static int32_t enter_tab_list(const Listing *listing, int32_t index) {
    const Box *boxes = listing->layout->items;
    int32_t start = panel_row_start(listing->panel, index);
    Control list =
        control_in(listing, SLOT_TAB_LISTS + start, ROLE_TAB_LIST,
                   box_union(boxes[start], boxes[panel_row_end(listing->panel, start) - 1]));
    list.name = "";
    if (index == start) {
        listing->sink.take(listing->sink.context, &list);
    }
    return list.id;
}

static void list_item(const Listing *listing, int32_t index, const char *name) {
    static const uint8_t ROLES[] = {
        [ITEM_HEADING] = ROLE_HEADING, [ITEM_TITLE] = ROLE_HEADING, [ITEM_KEYS] = ROLE_PICTURE,
        [ITEM_MONTH] = ROLE_PICTURE,   [ITEM_BUTTON] = ROLE_BUTTON, [ITEM_TAB] = ROLE_TAB,
        [ITEM_CHOOSER] = ROLE_SLIDER,  [ITEM_RECORD] = ROLE_BUTTON, [ITEM_CARD] = ROLE_BUTTON,
        [ITEM_LOOK] = ROLE_BUTTON,     [ITEM_PLACE] = ROLE_BUTTON,  [ITEM_STARS] = ROLE_PICTURE,
        [ITEM_MAZE] = ROLE_PICTURE,    [ITEM_FIELD] = ROLE_FIELD,   [ITEM_DRAWING] = ROLE_DRAWING};
    const Panel *panel = listing->panel;
    const PanelItem *item = &panel->items[index];
    Control control = control_in(listing, index, ROLES[item->kind], listing->layout->items[index]);
    control.name = name;
    control.has_focus = index == panel->focus;
    control.is_disabled = item->card.is_locked;
    control.description = control.has_focus && item->card.sentence[0] == '\0'
                              ? speech_first(panel, ITEM_HELP, ITEM_HELP)
                              : item->card.sentence;
    if (item->kind == ITEM_TAB) {
        control.parent = enter_tab_list(listing, index);
        control.is_selected = item->is_highlighted;
    }
    if (item->kind == ITEM_FIELD) {
        control.name = item->text;
        control.value = item->value;
    }
    if (item->kind == ITEM_CHOOSER) {
        list_chooser(listing, index, control);
    } else {
        listing->sink.take(listing->sink.context, &control);
    }
}

static void list_panel(const Listing *listing, const char *description) {
    const Panel *panel = listing->panel;
    const PanelLayout *layout = listing->layout;
    Control whole = control_in(listing, SLOT_PANEL,
                               panel->kind > PANEL_NOTE ? ROLE_DIALOG : ROLE_GROUP, (Box){0});
    whole.parent = 0;
    whole.box = layout->card;
    whole.name = speech_first(panel, ITEM_HEADING, ITEM_TITLE);
    whole.description = description;
    whole.position = (int32_t)(layout->scroll * layout->scale);
    whole.last_position = (int32_t)(layout->most_scroll * layout->scale);
    listing->sink.take(listing->sink.context, &whole);
    if (panel->notice[0] != '\0') {
        Control notice = control_in(listing, SLOT_NOTICE, ROLE_TEXT, layout->notice);
        notice.name = panel->notice;
        listing->sink.take(listing->sink.context, &notice);
    }
    for (int32_t i = 0; i < panel->count; i++) {
        Text name = {0};
        speech_name_item(panel, i, &name);
        if (name.length > 0) {
            list_item(listing, i, name.bytes);
        }
        text_free(&name);
    }
}

/* ---- The bar and the timeline ---- */

static void list_score(const SnakeView *view, const Scene *scene, ControlSink sink) {
    ScoreBar bar = score_bar_of(view->model, scene->bar);
    Figure best = bar_best(&bar);
    Text words = {0};
    speech_tell_score(&bar, &words);
    speech_tell_stars(&bar, &words);
    if (best.label[0] != '\0') {
        speech_say(NULL, &words, "%s %s", best.label, best.value);
    }
    if (scene->bar.medal != NULL) {
        speech_say(NULL, &words, "%s %d", scene->bar.medal, scene->bar.medal_score);
    }
    if (scene->bar.is_unsaved) {
        speech_say(scene->language, &words, "Not saved");
    }
    if (scene->bar.is_muted) {
        speech_say(scene->language, &words, "Sound off");
    }
    sink.take(sink.context,
              &(Control){id_of(SLOT_SCORE, 0), .box = view->layout.bar, .name = words.bytes});
    text_free(&words);
}

static void list_bar_buttons(const SnakeView *view, const Scene *scene, ControlSink sink) {
    static const char *const NAMES[] = {
        [ICON_PAUSE] = N_("Pause"), [ICON_MENU] = N_("Menu"), [ICON_CLOSE] = N_("Close")};
    Control button = {.screen = scene->panel != NULL ? scene->panel->number : 0,
                      .role = ROLE_BUTTON};
    char speed[64];
    if (scene->bar.pace != NULL) {
        tr_print(scene->language, speed, sizeof speed, "Speed: %s", scene->bar.pace);
        button.id = id_of(SLOT_SPEED, 0);
        button.box = score_bar_button_pixels(&view->layout, 1);
        button.name = speed;
        sink.take(sink.context, &button);
    }
    button.id = id_of(SLOT_CORNER, 0);
    button.box = score_bar_button_pixels(&view->layout, 0);
    button.name = tr(scene->language, NAMES[scene->bar.button]);
    sink.take(sink.context, &button);
}

static void list_timeline(const SnakeView *view, const Scene *scene, ControlSink sink) {
    static const struct {
        int32_t step;
        const char *name;
    } PARTS[] = {{-1, N_("One move back")}, {1, N_("One move on")}, {0, N_("Timeline")}};
    Control part = {.position = view->model->frame / FRAMES_PER_SECOND,
                    .last_position = scene->replay_frames / FRAMES_PER_SECOND};
    char time[64];
    tr_print(scene->language, time, sizeof time,
             C_("a time in a replay, and its length", "%s of %s"), duration_of(part.position).text,
             duration_of(part.last_position).text);
    for (int i = 0; i < 3; i++) {
        part.id = id_of(SLOT_TIMELINE, PARTS[i].step);
        part.role = PARTS[i].step == 0 ? ROLE_SLIDER : ROLE_BUTTON;
        part.box = timeline_part(&view->layout, PARTS[i].step);
        part.name = tr(scene->language, PARTS[i].name);
        part.value = PARTS[i].step == 0 ? time : NULL;
        sink.take(sink.context, &part);
    }
}

void controls_list(const SnakeView *view, const Scene *scene, ControlSink sink) {
    const Panel *panel = scene->panel;
    bool shows_bar = panel == NULL || !box_overlaps(view->panel_layout.card, view->layout.bar);
    /* The hint gets the focus and the note does not, so the note is the hint's description. */
    Text note = {0};
    for (int32_t i = 0; scene->note != NULL && i < scene->note->count; i++) {
        speech_tell_item(scene->note, i, &note);
    }
    if (shows_bar || scene_has_hint(scene)) {
        list_score(view, scene, sink);
    }
    if (shows_bar) {
        list_bar_buttons(view, scene, sink);
    }
    if (panel != NULL) {
        list_panel(&(Listing){sink, panel, &view->panel_layout}, note.bytes);
    }
    if (scene->note != NULL) {
        list_panel(&(Listing){sink, scene->note, &view->note_layout, NOTE_SLOTS}, NULL);
    }
    if (scene->replay_frames > 0) {
        list_timeline(view, scene, sink);
    }
    text_free(&note);
}
