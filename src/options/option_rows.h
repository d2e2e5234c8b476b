/* Every option, in the order of the Options screen. A row here makes a flag, a URL parameter, a
 * line of the settings and a row on a page; OptionSpec in option_table.h explains the fields.
 *
 * RULE(field, version) ties an option to a field of Rules, and so to replays and best scores. A new
 * rule takes the next format version, after those that docs/formats.md lists. Its default must be 0
 * and give the game as it was without it, because gardens and challenge codes leave it at that.
 *
 * option_table.h reads the rows for their ids and option_table.c for the rest, so this file has no
 * include guard. */

/* clang-format off */
OPTION(SIZE, "size", "Board size", "The board: 16×12, 24×18 or 40×30 cells.", PAGE_BOARD,
       CHOICES({"small", "Small"}, {"medium", "Medium"}, {"large", "Large"}),
       .default_value = SIZE_MEDIUM, .is_rule = true, .sizes_board = true)

OPTION(WIDTH, "width", "Width", "Cells across, in place of the size's.", PAGE_BOARD,
       .low = MIN_SIDE, .high = MAX_SIDE, .allows_auto = true, .sizes_board = true,
       RULE(maze.width, 1))

OPTION(HEIGHT, "height", "Height", "Cells down, in place of the size's.", PAGE_BOARD,
       .low = MIN_SIDE, .high = MAX_SIDE, .allows_auto = true, .sizes_board = true,
       RULE(maze.height, 1))

OPTION(WALLS, "walls", "Edges", "Whether an edge ends the game or leads to the other side.",
       PAGE_BOARD, CHOICES({"solid", "Solid"}, {"wrap", "Wrap"}), .phrase = "wrapping edges",
       RULE(walls, 1))

OPTION(MAZE, "maze", "Maze", "Walls on the board. A maze sets the board's size.", PAGE_BOARD,
       .choices = MAZE_CHOICES, .takes_file = true, .is_rule = true, .since = 1)

OPTION(SPEED, "speed", "Speed", "Cells a second.", PAGE_GAME,
       .low = 1, .high = FRAMES_PER_SECOND, .default_value = SPEED_NORMAL, RULE(speed, 1))

OPTION(INITIAL_LENGTH, "initial-length", "Starting length",
       "The snake's length at the start, at most the height less 2.", PAGE_GAME,
       .low = 1, .high = MAX_SIDE - 2, .highest_on = maze_longest_start,
       .accepts = "a whole number from 1 to height - 2", .default_value = 3,
       .phrase = "starts # long", RULE(initial_length, 1))

OPTION(LENGTH_INCREMENT, "length-increment", "Growth for each fly",
       "How many cells each fly adds to the snake.", PAGE_GAME,
       .low = 1, .high = 50, .default_value = 2, .phrase = "grows by #", RULE(length_increment, 1))

OPTION(MAX_FLIES, "max-flies", "Flies at once", "The most flies on the board.", PAGE_BOARD,
       .low = 1, .high = MAX_FLIES, .default_value = 3, .phrase = "# at once", RULE(max_flies, 1))

OPTION(SCORING, "scoring", "Score by", "The flies caught, or the snake's length times itself.",
       PAGE_GAME, CHOICES({"flies", "Flies"}, {"length-squared", "Length"}),
       .phrase = "scored by length", RULE(scoring, 1))

OPTION(STEERING, "steering", "Steering",
       "Keys point the way on the screen, or turn the snake to its left and right.", PAGE_KEYS,
       CHOICES({"absolute", "Four ways"}, {"relative", "Left, right"}), .is_personal = true,
       .phrase = "left-right steering", RULE(steering, 1))

OPTION(BUTTONS, "buttons", "Buttons", "Shows buttons to steer by, next to the board.", PAGE_KEYS,
       CHOICES({"off", "Off"}, {"on", "On"}))

OPTION(MODE, "mode", "Mode", "The plain game, or one with a twist.", PAGE_GAME,
       .choices = MODE_CHOICES, RULE(mode, 2))

OPTION(GOAL, "goal", "Goal", "Race the clock to this many flies.", PAGE_GAME,
       .high = 9999, .stride = 5, .zero_label = "None", .phrase = "race to #", RULE(goal, 2))

OPTION(THEME, "theme", "Theme", "The colours and shapes of the game.", PAGE_LOOK,
       CHOICES({"garden", "Garden"}, {"classic", "Classic"}, {"dusk", "Dusk"},
               {"high-contrast", "High contrast"}))

OPTION(CELL_SIZE, "cell-size", "Cell size", "Pixels a cell. A desktop window follows it.", PAGE_LOOK,
       .low = 4, .high = 64, .allows_auto = true, .auto_follows = 30, .zero_label = "Auto")

OPTION(MOTION, "motion", "Motion",
       "Smooth draws at the display's rate. Reduced has no shake or sparks.", PAGE_LOOK,
       CHOICES({"standard", "Standard"}, {"smooth", "Smooth"}, {"reduced", "Reduced"}))

OPTION(VOLUME, "volume", "Volume", "How loud the sounds are.", PAGE_SOUND,
       .high = 100, .stride = 5, .default_value = 60, .zero_label = "Off")

OPTION(SITE, "site", "Site", "Where the browser's game is, so that a code is shared as a link.",
       NO_PAGE, .is_text = true, .accepts = "an address such as https://example.org/snake/")
/* clang-format on */
