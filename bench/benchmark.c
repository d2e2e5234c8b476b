/* Measures the model, the view and the controller in memory, and prints rows of a Markdown table.
 * scripts/bench runs it; docs/performance.md describes each figure. */
#include "subjects.h"

#include <string.h>

/* With the argument "pictures" it measures only those. */
int main(int count, char *arguments[]) {
    Player *player = player_new();
    measure_pictures(player);
    if (count < 2 || strcmp(arguments[1], "pictures") != 0) {
        measure_model();
        measure_memory(player);
        measure_resume(player);
        measure_seeks();
        measure_computer_players();
    }
    player_free(player);
    return 0;
}
