#include "controller/screens/command_icons.h"

#include "controller/screens/all_screens.h"

static Icon icon_of_screen(const ScreenType *screen) {
    static const struct {
        const ScreenType *screen;
        Icon icon;
    } ICONS[] = {{&MENU_SCREEN, ICON_MENU},       {&MORE_GAMES_SCREEN, ICON_GAMES},
                 {&OPTIONS_SCREEN, ICON_OPTIONS}, {&HELP_SCREEN, ICON_HELP},
                 {&RECORDS_SCREEN, ICON_SCORES},  {&SCORES_SCREEN, ICON_SCORES}};
    for (size_t i = 0; i < sizeof ICONS / sizeof *ICONS; i++) {
        if (ICONS[i].screen == screen) {
            return ICONS[i].icon;
        }
    }
    return ICON_NONE;
}

static Icon icon_of(const Command *command) {
    switch (command->kind) {
    case COMMAND_OPEN:
        return icon_of_screen(command->screen);
    case COMMAND_PLAY:
        if (command->setup.kind == GAME_GARDEN) {
            return ICON_NEXT;
        }
        return command->setup.kind == GAME_DAY ? ICON_GARDEN : ICON_NEW;
    case COMMAND_PLAY_AGAIN:
        return ICON_AGAIN;
    case COMMAND_RESUME:
    case COMMAND_WATCH_GAME:
    case COMMAND_PLAY_RECEIVED:
        return ICON_PLAY;
    case COMMAND_WATCH_GHOST:
        return ICON_WATCH;
    case COMMAND_BACK:
        return ICON_BACK;
    case COMMAND_SAVE_REPLAY:
    case COMMAND_SAVE_BACKUP:
        return ICON_SAVE;
    case COMMAND_QUIT:
        return ICON_QUIT;
    default:
        return ICON_NONE;
    }
}

void command_icons_add(Form *form) {
    for (int32_t i = 0; i < form->panel.count; i++) {
        PanelItem *item = &form->panel.items[i];
        if (item->kind == ITEM_BUTTON && item->icon == ICON_NONE) {
            item->icon = icon_of(&form->commands[i]);
        }
    }
}
