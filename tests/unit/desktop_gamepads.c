/* Gamepads, from SDL's virtual joystick to the snake. */
#include "base/memory.h"
#include "platform/desktop/gamepads.h"
#include "support/check.h"
#include "support/player.h"

#include <fcntl.h>
#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Player *player;
    Gamepads *pads;
    int device;
    SDL_Joystick *joystick;
} Rig;

static void pump(Rig *rig) {
    gamepads_poll(rig->pads, true, rig->player->now);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        gamepads_handle(rig->pads, &event, rig->player->snake);
    }
    player_wait(rig->player, 0);
}

static void plug_in(Rig *rig) {
    rig->device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                            SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    rig->joystick = SDL_JoystickOpen(rig->device);
    assert_non_null(rig->joystick);
    pump(rig);
    pump(rig);
}

static void unplug(Rig *rig) {
    SDL_JoystickClose(rig->joystick);
    SDL_JoystickDetachVirtual(rig->device);
    pump(rig);
}

static Rig start(Player *player, const char *flags) {
    Rig rig = {player, memory_new(sizeof *rig.pads)};
    gamepads_start(rig.pads, "/nowhere");
    player_start(player, flags);
    plug_in(&rig);
    return rig;
}

static void finish(Rig *rig) {
    unplug(rig);
    gamepads_stop(rig->pads);
    free(rig->pads);
}

static void press(Rig *rig, SDL_GameControllerButton button) {
    for (int is_down = 1; is_down >= 0; is_down--) {
        SDL_JoystickSetVirtualButton(rig->joystick, button, (Uint8)is_down);
        pump(rig);
    }
}

static void push(Rig *rig, int x, int y) {
    SDL_JoystickSetVirtualAxis(rig->joystick, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)x);
    SDL_JoystickSetVirtualAxis(rig->joystick, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)y);
    pump(rig);
}

static void push_down_to(Rig *rig, const char *label) {
    for (int pushes = 0; strcmp(player_focused(rig->player), label) != 0; pushes++) {
        assert_true(pushes < MAX_ITEMS);
        push(rig, 0, 30000);
        push(rig, 0, 0);
    }
}

static void drift_does_nothing_and_one_push_is_one_turn(void **state) {
    Player *player = *state;
    Rig rig = start(player, "seed=1 steering=relative");
    push(&rig, 8000, -8000);
    push(&rig, -8000, 8000);
    assert_string_equal(player_screen(player), "ready");
    const int shaky_push[] = {12000, 17000, 15000, 17000, 32767, 14000, 30000, 0};
    for (int turns = 1; turns <= 2; turns++) {
        for (size_t i = 0; i < COUNT_OF(shaky_push); i++) {
            push(&rig, shaky_push[i], 3000);
        }
        assert_int_equal(player->model->players[PLAYER_ONE].turns.count, turns);
    }
    finish(&rig);
}

static void unplugging_pauses_and_a_replugged_pad_works(void **state) {
    Player *player = *state;
    Rig rig = start(player, "seed=1");
    press(&rig, SDL_CONTROLLER_BUTTON_START);
    assert_string_equal(player_screen(player), "playing");
    unplug(&rig);
    assert_string_equal(player_screen(player), "ready");
    plug_in(&rig);
    press(&rig, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    assert_int_equal(turn_queue_last(&player->model->players[PLAYER_ONE].turns), DIRECTION_LEFT);
    finish(&rig);
}

static void menus_work_by_pad(void **state) {
    Player *player = *state;
    Rig rig = start(player, "seed=1");
    press(&rig, SDL_CONTROLLER_BUTTON_B);
    push_down_to(&rig, "Options");
    press(&rig, SDL_CONTROLLER_BUTTON_A);
    push_down_to(&rig, "Board size");
    press(&rig, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_equal(player->model->rules.maze.width, 40);
    finish(&rig);
}

/* The loop must be woken, poll for some seconds, and then sleep for good. */
static void assert_stirs(Gamepads *pads, int64_t *now) {
    enum { ENDS_A_HANG = 20000 };
    assert_true(SDL_WaitEventTimeout(&(SDL_Event){0}, ENDS_A_HANG));
    gamepads_poll(pads, true, *now);
    gamepads_poll(pads, true, *now += 3L * MICROSECONDS);
    assert_in_range(gamepads_poll_interval(pads), 1, MICROSECONDS / 20);
    gamepads_poll(pads, true, *now += 2L * MICROSECONDS);
    assert_true(gamepads_poll_interval(pads) == SNAKE_NEVER);
    assert_false(SDL_WaitEventTimeout(&(SDL_Event){0}, 50));
}

/* A pipe stands in for the device of SDL's virtual pad, which has none. */
static void a_new_device_or_a_touched_pad_wakes_a_loop_that_never_polls(void **state) {
    char *devices = g_dir_make_tmp(NULL, NULL);
    char *input = g_build_filename(devices, "input", NULL);
    char *device = g_build_filename(input, "event0", NULL);
    Gamepads pads;
    Rig rig = {*state, &pads};
    int64_t now = 0;
    player_start(rig.player, "seed=1");
    gamepads_start(&pads, devices);
    pump(&rig);
    assert_true(gamepads_poll_interval(&pads) == SNAKE_NEVER);
    mkdir(input, S_IRWXU);
    assert_stirs(&pads, &now);
    mkfifo(device, S_IRWXU);
    assert_stirs(&pads, &now);

    rig.player->now = now;
    plug_in(&rig);
    assert_true(gamepads_poll_interval(&pads) != SNAKE_NEVER);
    pads.files[0] = open(device, O_RDWR | O_NONBLOCK);
    pump(&rig);
    for (int touches = 0; touches < 2; touches++) {
        assert_int_equal(write(pads.files[0], "A", 1), 1);
        assert_stirs(&pads, &now);
    }
    unplug(&rig);
    gamepads_stop(&pads);
    char *paths[] = {device, input, devices};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        remove(paths[i]);
        g_free(paths[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(drift_does_nothing_and_one_push_is_one_turn),
        PLAYER_TEST(unplugging_pauses_and_a_replugged_pad_works),
        PLAYER_TEST(menus_work_by_pad),
        PLAYER_TEST(a_new_device_or_a_touched_pad_wakes_a_loop_that_never_polls),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
