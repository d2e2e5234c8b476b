#include "formats/share.h"

#include "formats/escaped_name.h"
#include "options/mazes.h"
#include "records/rule_set.h"

#include <string.h>

static void write_for_shell(const char *name, Text *text) {
    if (!name_is_plain_text(name)) {
        escaped_name_write(name, text);
        return;
    }
    text_add(text, span_of("'"));
    for (const char *at = name; *at != '\0'; at++) {
        text_add(text, *at == '\'' ? span_of("'\\''") : (Span){at, 1});
    }
    text_add(text, span_of("'"));
}

/* Only the file's name: its folder is private, and of no use to the friend. */
static void write_maze_file(const char *path, Text *text) {
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    int32_t built_in = MAZE_NONE;
    Problem ignored;
    if (option_parse(OPTION_MAZE, span_of(name), &built_in, &ignored)) {
        text_add(text, span_of("./"));
    }
    write_for_shell(name, text);
}

void share_write(const Replay *game, const char *maze_path, ShareStyle style, Text *text) {
    const char *computers =
        style.is_bot ? "My bot scored %d in Snake." : "The autopilot scored %d in Snake.";
    text_print(text, style.is_autopilot ? computers : "I scored %d in Snake.", game->outcome.score);
    text_print(text, " Your turn: %s%s%u", style.start, style.is_link ? "?seed=" : " --seed ",
               game->seed);
    RuleSet rules = rule_set_of(&game->rules);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (!rule_set_has(id)) {
            continue;
        }
        text_print(text, style.is_link ? "&%s=" : " --%s ", OPTION_TABLE[id].name);
        if (id == OPTION_MAZE && rules.values[id] == MAZE_FROM_FILE) {
            write_maze_file(maze_path, text);
        } else {
            rule_set_write_value(&rules, id, text);
        }
    }
}
