/* Every option, in the order of the Options screen. A row here makes a flag, a URL parameter, a
 * line of the settings and a row on a page. OptionSpec in option_table.h explains the fields.
 *
 * RULE(field, version) ties an option to a field of Rules, and so to replays and best scores. A new
 * rule takes the next format version after those that docs/formats.md lists. Its default must be 0,
 * and 0 must leave the game unchanged, because gardens and challenge codes leave the field at 0.
 *
 * option_table.h includes this file for the ids, and option_table.c for the rest, so it has no
 * include guard. */

/* clang-format off */
OPTION(SIZE, "size", N_("Board size"), N_("The board: 16×12, 24×18 or 40×30 cells."),
       PAGE_BOARD,
       CHOICES({"small", N_("Small")}, {"medium", N_("Medium")}, {"large", N_("Large")}),
       .default_value = SIZE_MEDIUM, .is_rule = true, .sizes_board = true)

OPTION(WIDTH, "width", N_("Width"), N_("Cells across, in place of the size's."),
       PAGE_BOARD, .low = MIN_SIDE, .high = MAX_SIDE, .allows_auto = true, .sizes_board = true,
       RULE(maze.width, 1))

OPTION(HEIGHT, "height", N_("Height"), N_("Cells down, in place of the size's."),
       PAGE_BOARD, .low = MIN_SIDE, .high = MAX_SIDE, .allows_auto = true, .sizes_board = true,
       RULE(maze.height, 1))

OPTION(WALLS, "walls", N_("Edges"), N_("Whether an edge ends the game or leads to the other side."),
       PAGE_BOARD, CHOICES({"solid", C_("edges", "Solid")}, {"wrap", C_("edges", "Wrap")}),
       .phrase = N_("wrapping edges"), RULE(walls, 1))

OPTION(MAZE, "maze", N_("Maze"), N_("Walls on the board. A maze sets the board's size."),
       PAGE_BOARD, .choices = MAZE_CHOICES, .takes_file = true, .is_rule = true, .since = 1)

OPTION(SPEED, "speed", N_("Speed"), N_("Cells a second."),
       PAGE_GAME, .low = 1, .high = FRAMES_PER_SECOND, .default_value = SPEED_NORMAL,
       RULE(speed, 1))

OPTION(INITIAL_LENGTH, "initial-length", N_("Starting length"),
       N_("The snake's length at the start, at most the height less 2."),
       PAGE_GAME, .low = 1, .high = MAX_SIDE - 2, .highest_on = maze_longest_start,
       .accepts = N_("a whole number from 1 to height - 2"), .default_value = 3,
       .phrase = N_("starts %d long"), RULE(initial_length, 1))

OPTION(LENGTH_INCREMENT, "length-increment", N_("Growth for each fly"),
       N_("How many cells each fly adds to the snake."),
       PAGE_GAME, .low = 1, .high = 50, .default_value = 2, .phrase = N_("grows by %d"),
       RULE(length_increment, 1))

OPTION(MAX_FLIES, "max-flies", N_("Flies at once"), N_("The most flies on the board."),
       PAGE_BOARD, .low = 1, .high = MAX_FLIES, .default_value = 3, .phrase = N_("%d at once"),
       RULE(max_flies, 1))

OPTION(SCORING, "scoring", N_("Score by"),
       N_("The flies caught, or the snake's length times itself."),
       PAGE_GAME, CHOICES({"flies", C_("score by", "Flies")},
               {"length-squared", C_("score by", "Length")}), .phrase = N_("scored by length"),
       RULE(scoring, 1))

OPTION(STEERING, "steering", N_("Steering"),
       N_("Keys point the way on the screen, or turn the snake to its left and right."),
       PAGE_KEYS, CHOICES({"absolute", N_("Four ways")}, {"relative", N_("Left, right")}),
       .is_personal = true, .phrase = N_("left-right steering"), RULE(steering, 1))

OPTION(BUTTONS, "buttons", N_("Buttons"), N_("Shows buttons to steer by, next to the board."),
       PAGE_KEYS, CHOICES({"off", N_("Off")}, {"on", N_("On")}))

OPTION(MODE, "mode", N_("Mode"), N_("The plain game, or one with a twist."),
       PAGE_GAME, .choices = MODE_CHOICES, RULE(mode, 2))

OPTION(GOAL, "goal", N_("Goal"), N_("Race the clock to this many flies."),
       PAGE_GAME, .high = 9999, .stride = 5, .zero_label = C_("goal", "None"),
       .phrase = N_("race to %d"), RULE(goal, 2))

OPTION(LANGUAGE, "language", N_("Language"),
       N_("The language of the game. Auto follows the system."),
       PAGE_LOOK, .choices = LANGUAGE_CHOICES)

OPTION(THEME, "theme", N_("Theme"), N_("The colours and shapes of the game."),
       PAGE_LOOK, CHOICES({"garden", C_("theme", "Garden")}, {"classic", C_("theme", "Classic")},
               {"dusk", N_("Dusk")}, {"high-contrast", N_("High contrast")}))

OPTION(CELL_SIZE, "cell-size", N_("Cell size"), N_("Pixels a cell. A desktop window follows it."),
       PAGE_LOOK, .low = 4, .high = 64, .allows_auto = true, .auto_follows = 30,
       .zero_label = C_("cell size", "Auto"))

OPTION(MOTION, "motion", N_("Motion"),
       N_("Smooth draws at the display's rate. Reduced has no shake or sparks."),
       PAGE_LOOK, CHOICES({"standard", N_("Standard")}, {"smooth", N_("Smooth")},
               {"reduced", N_("Reduced")}))

OPTION(VOLUME, "volume", N_("Volume"), N_("How loud the sounds are."),
       PAGE_SOUND, .high = 100, .stride = 5, .default_value = 60, .zero_label = N_("Off"))

OPTION(SITE, "site", "Site", "Where the browser's game is, so that a code is shared as a link.",
       NO_PAGE, .is_text = true, .accepts = N_("an address such as https://example.org/snake/"))
/* clang-format on */
