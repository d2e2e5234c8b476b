/* A starter bot: it heads for the oldest fly, by a move that is safe for now.
 *
 *     cc -o bot examples/bot.c && snake simulate --bot ./bot --games 100
 */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const NAMES[] = {"up", "down", "left", "right"};
static const int STEPS[][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

/* The first or second number after a field's name. */
static long number(const char *game, const char *field, int place) {
    char *at = strpbrk(strstr(game, field), "0123456789");
    long first = strtol(at, &at, 10);
    return place == 0 ? first : strtol(at + 1, NULL, 10);
}

/* How bad a move is: a crash is worst, and then the farther from the fly the worse. */
static long cost(const char *game, int way) {
    long width = number(game, "\"width\"", 0);
    long height = number(game, "\"height\"", 0);
    long x = number(game, "\"head\"", 0) + STEPS[way][0];
    long y = number(game, "\"head\"", 1) + STEPS[way][1];
    if (strstr(game, "\"wrap\"") != NULL) {
        x = (x + width) % width;
        y = (y + height) % height;
    }
    /* The line ends with the walls and the snakes' bodies, so a cell listed there is taken. */
    char cell[64];
    snprintf(cell, sizeof cell, "[%ld,%ld]", x, y);
    if (x < 0 || x >= width || y < 0 || y >= height || strstr(strstr(game, "\"blocked\""), cell)) {
        return LONG_MAX;
    }
    return labs(x - number(game, "\"flies\"", 0)) + labs(y - number(game, "\"flies\"", 1));
}

int main(void) {
    static char game[1 << 20];
    while (fgets(game, sizeof game, stdin) != NULL) {
        int best = 0;
        for (int way = 1; way < 4; way++) {
            best = cost(game, way) < cost(game, best) ? way : best;
        }
        puts(NAMES[best]);
        fflush(stdout);
    }
    return 0;
}
