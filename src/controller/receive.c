#include "controller/receive.h"

#include "controller/change_game.h"
#include "controller/screens/all_screens.h"
#include "formats/backup.h"
#include "formats/maze/code.h"
#include "formats/maze/writer.h"
#include "formats/replay_text.h"
#include "storage/backup/import.h"
#include "storage/maze_folder.h"
#include "storage/maze_names.h"

void receive_maze_of_game(Snake *snake) {
    ReceivedMaze *received = &snake->received;
    received->maze = snake->game->model.rules.maze;
    MazeName name = maze_names_find(&snake->store, &received->maze);
    options_clean_maze_name(span_of(name.text[0] != '\0' ? name.text : UNNAMED_MAZE),
                            received->name);
    change_game_open_once(snake, &RECEIVED_MAZE_SCREEN);
}

void receive_keep_maze(Snake *snake) {
    Text name = {0};
    Text file = {0};
    Draft kept = shelf_name_newcomer(&snake->editor.shelf, &snake->store, &snake->received.maze,
                                     snake->received.name);
    if (kept.file[0] != '\0') {
        preferences_choose_maze(&snake->preferences, &snake->store, &kept);
        change_game_to_new(snake, (GameRequest){{GAME_PLAIN}});
        return;
    }
    text_print(&name, "%s.txt", kept.name);
    maze_writer_write(&kept.maze, kept.name, &file);
    maze_folder_add(&snake->store, name.bytes, text_span(&file));
    receive_finish_imports(snake);
    text_free(&name);
    text_free(&file);
}

void receive_code(Snake *snake, Span text) {
    Problem problem;
    if (!maze_code_is_in(text)) {
        change_game_to_challenge(snake, text);
        return;
    }
    snake_pause(snake);
    if (maze_code_read(text, &snake->received.maze, snake->received.name, &problem)) {
        change_game_open_once(snake, &RECEIVED_MAZE_SCREEN);
    } else {
        problem_locate(&problem, "Cannot open the maze");
        notices_add(&snake->notices, &problem);
    }
}

void receive_file(Snake *snake, const char *name, Span contents) {
    snake_pause(snake);
    notices_drop_seen(&snake->notices); /* keeps those about other files in the same drop */
    if (replay_text_is_replay(contents)) {
        change_game_to_replay_file(snake, name, contents);
    } else if (file_is_backup(contents)) {
        backup_import(&snake->store, N_("Cannot open %s"), name, contents);
    } else {
        maze_folder_open(&snake->store, name, contents);
    }
    receive_finish_imports(snake);
}

void receive_finish_imports(Snake *snake) {
    while (preferences_take_added_maze(&snake->preferences, &snake->store)) {
        change_game_to_new(snake, (GameRequest){{GAME_PLAIN}});
        notices_keep(&snake->notices); /* they may be about other files in the same drop */
        snake->announcer.report = tr(snake->store.language, "A new game waits in your maze");
    }
    for (ImportResult import; backup_take_import(&snake->store, &import);) {
        if (import.is_merged) {
            preferences_take_imported(&snake->preferences, &import.settings);
            change_game_follow_options(snake);
            change_game_refresh(snake);
        }
        notices_add(&snake->notices, &import.message);
    }
}
