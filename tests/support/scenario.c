#include "support/scenario.h"

#include "autopilot/autopilot.h"
#include "base/memory.h"
#include "options/mazes.h"
#include "options/options.h"
#include "support/check.h"

static const char ARROWS[] = "^>v<";
static const char KEYS[] = "URDLurdl";

int scenario_setup(void **state) {
    *state = memory_new(sizeof(SnakeModel));
    return 0;
}

int scenario_teardown(void **state) {
    free(*state);
    return 0;
}

Rules scenario_rules(void) {
    Options options = options_default();
    options.values[OPTION_SPEED] = FRAMES_PER_SECOND;
    return options_to_rules(&options);
}

Rules scenario_random_rules(Random *random) {
    Rules rules = scenario_rules();
    rules.maze.width = random_between(random, 6, 12);
    rules.maze.height = random_between(random, 6, 12);
    if (random_between(random, 0, 3) == 0) {
        rules.maze = mazes_get(random_between(random, 1, BUILT_IN_MAZES));
    }
    rules.walls = (Walls)random_between(random, 0, 1);
    rules.speed = random_between(random, 6, 24);
    rules.initial_length = random_between(random, 1, maze_longest_start(&rules.maze));
    rules.length_increment = random_between(random, 1, 6);
    rules.max_flies = random_between(random, 1, MAX_FLIES);
    rules.steering = (Steering)random_between(random, 0, 1);
    return rules;
}

static char drawn_at(const char *picture, const Maze *maze, Cell cell) {
    return (char)(maze_contains(maze, cell) ? picture[cell.y * (maze->width + 1) + cell.x] : '.');
}

/* Follows the body back from `cell`, and lays it down from the tail on. */
static void lay_snake(SnakeModel *model, Serpent *snake, const char *picture, Cell cell) {
    Segment segments[64];
    int count = 0;
    for (bool has_more = true; has_more; count++) {
        segments[count] = (Segment){cell, DIRECTION_UP};
        has_more = false;
        for (int way = 0; way < DIRECTION_COUNT && !has_more; way++) {
            Cell behind = cell_step(cell, direction_opposite((Direction)way));
            has_more = drawn_at(picture, &model->rules.maze, behind) == ARROWS[way];
            segments[count].heading = has_more ? (Direction)way : DIRECTION_UP;
            cell = has_more ? behind : cell;
        }
    }
    snake->turns.heading = segments[0].heading;
    while (count-- > 0) {
        body_push_head(&snake->body, segments[count]);
        board_put(&model->board, segments[count].cell, CONTENT_SNAKE);
    }
}

static void lay_fly(SnakeModel *model, const char *picture, int32_t at) {
    int32_t stride = model->rules.maze.width + 1;
    Fly fly = {{at % stride, at / stride}, 10000, 10000, .is_golden = picture[at] == 'G'};
    if (strchr("*G", picture[at]) == NULL) {
        int32_t twin = (int32_t)(strrchr(picture, picture[at]) - picture);
        fly.mark = picture[at] - '0';
        fly.twin = (Cell){twin % stride, twin / stride};
    }
    if (board_at(&model->board, fly.cell) == CONTENT_FREE) {
        swarm_add(&model->swarm, &model->board, &fly);
    }
}

void scenario_draw(SnakeModel *model, const char *picture) {
    Rules rules = scenario_rules();
    int32_t stride = (int32_t)strcspn(picture, " ") + 1;
    rules.maze = (Maze){.width = stride - 1, .height = ((int32_t)strlen(picture) + 1) / stride};
    rules.initial_length = rules.max_flies = 1;
    for (int32_t at = 0; picture[at] != '\0'; at++) {
        if (picture[at] == '#') {
            maze_add_wall(&rules.maze, (Cell){at % stride, at / stride});
        }
    }
    snake_model_start(model, &rules, 1);
    board_reset(&model->board, &rules);
    body_reset(&model->players[PLAYER_ONE].body);
    model->swarm.count = 0;
    for (int32_t at = 0; picture[at] != '\0'; at++) {
        Cell cell = {at % stride, at / stride};
        if (picture[at] == 'H') {
            lay_snake(model, &model->players[PLAYER_ONE], picture, cell);
        } else if (picture[at] == 'S') {
            model->rules.opponent = OPPONENT_PERSON;
            model->player_count = 2;
            memset(&model->players[PLAYER_TWO], 0, sizeof(Serpent));
            lay_snake(model, &model->players[PLAYER_TWO], picture, cell);
        } else if (picture[at] == 'o') {
            board_add_stone(&model->board, cell);
        } else if (strchr("*G123456789", picture[at]) != NULL) {
            lay_fly(model, picture, at);
        }
    }
}

void scenario_draw_in(SnakeModel *model, Mode mode, const char *picture) {
    scenario_draw(model, picture);
    model->rules.mode = mode;
}

void scenario_play(SnakeModel *model, const char *script) {
    for (; *script != '\0'; script++) {
        if (*script == '.') {
            snake_model_step(model);
        } else {
            int key = (int)(strchr(KEYS, *script) - KEYS);
            snake_model_steer(model, key / DIRECTION_COUNT, (Direction)(key % DIRECTION_COUNT));
        }
    }
}

void scenario_play_until(SnakeModel *model, int32_t frame) {
    while (snake_model_is_playing(model) && model->frame < frame) {
        snake_model_step(model);
    }
}

void scenario_autoplay_until(SnakeModel *model, int32_t frame) {
    Autopilot *autopilot = memory_new(sizeof *autopilot);
    snake_model_set_pilot(model, autopilot_begin(autopilot));
    scenario_play_until(model, frame);
    snake_model_set_pilot(model, (Pilot){0});
    free(autopilot);
}

static char symbol_at(const SnakeModel *model, Cell cell) {
    if (board_at(&model->board, cell) == CONTENT_SNAKE) {
        int player = body_covers(&model->players[PLAYER_ONE].body, cell) ? PLAYER_ONE : PLAYER_TWO;
        const Body *body = &model->players[player].body;
        int32_t age = body_age_at(body, cell);
        return (char)(age == 0 ? "HS"[player] : ARROWS[body_segment(body, age - 1).heading]);
    }
    if (board_at(&model->board, cell) == CONTENT_FLY) {
        const Fly *fly = swarm_fly_at(&model->swarm, cell);
        return (fly->is_golden ? "G" : "*123456789X")[fly->mark];
    }
    if (board_at(&model->board, cell) == CONTENT_STONE) {
        return 'o';
    }
    return maze_is_wall(&model->rules.maze, cell) ? '#' : '.';
}

void scenario_expect(const SnakeModel *model, const char *picture) {
    char actual[256] = {0};
    size_t at = 0;
    for (int32_t y = 0; y < model->rules.maze.height; y++, actual[at++] = ' ') {
        for (int32_t x = 0; x < model->rules.maze.width; x++) {
            actual[at++] = symbol_at(model, (Cell){x, y});
        }
    }
    actual[at > 0 ? at - 1 : 0] = '\0';
    assert_string_equal(actual, picture);
}
