#include "platform/bot/bot.h"

#include "options/keys.h"
#include "platform/desktop/os.h"

#include <errno.h>
#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* The longest question fits in a pipe of this size, so the game can send it in one write. */
enum { PIPE_SIZE = 1 << 19 };

/* Stderr is read in pieces of this size, and a pipe holds 16 of them. */
enum { ERRORS_PIECE = 4096, PIECES_IN_PIPE = 16 };

bool bot_start(Bot *bot, BotSetup setup, Problem *problem) {
    *bot = (Bot){.setup = setup, .state = BOT_ANSWERED};
    return supervisor_start(&bot->process, setup.command, setup.errors.report != NULL) ||
           problem_set(problem, "the bot cannot be started: %s", g_strerror(errno));
}

static void end_error_line(Bot *bot) {
    if (bot->error_line.length > 0) {
        Problem line;
        problem_set(&line, "%s", bot->error_line.bytes);
        problem_report(bot->setup.errors, &line);
        bot->error_line.length = 0;
    }
}

/* Reads one piece of the bot's stderr. Reading no more than that stops a flood from delaying the
 * timeout. */
static void pass_on_errors(Bot *bot) {
    char piece[ERRORS_PIECE];
    ssize_t count = bot->process.errors >= 0 ? read(bot->process.errors, piece, sizeof piece) : 0;
    for (ssize_t i = 0; i < count; i++) {
        if (piece[i] == '\n') {
            end_error_line(bot);
        } else if (bot->error_line.length < sizeof bot->failure.text) {
            text_add(&bot->error_line, (Span){&piece[i], 1});
        }
    }
}

void bot_ask(Bot *bot, const SnakeModel *model, int player) {
    if (bot->state == BOT_FAILED) {
        return;
    }
    size_t room = bot->question.line.capacity;
    bot->player = player;
    question_write(&bot->question, model, player);
    if (bot->question.line.capacity > room && bot->question.line.length > PIPE_SIZE / 8) {
        os_grow_pipe(bot->process.input, PIPE_SIZE);
    }
    bot->sent = 0;
    bot->state = BOT_THINKING;
}

static bool is_sent(const Bot *bot) {
    return bot->sent == bot->question.line.length;
}

static void send_question(Bot *bot) {
    const Text *line = &bot->question.line;
    if (!is_sent(bot)) {
        ssize_t count =
            write(bot->process.input, line->bytes + bot->sent, line->length - bot->sent);
        bot->sent += count > 0 ? (size_t)count : 0;
    }
}

static const char *end_of_answer(const Bot *bot) {
    return memchr(bot->heard, '\n', bot->heard_length);
}

static void read_answer(Bot *bot) {
    if (end_of_answer(bot) == NULL) {
        ssize_t count = read(bot->process.output, bot->heard + bot->heard_length,
                             sizeof bot->heard - bot->heard_length);
        bot->heard_length += count > 0 ? (size_t)count : 0;
    }
}

static BotState refuse_answer(Bot *bot, Span answer) {
    char quoted[sizeof bot->heard];
    for (size_t i = 0; i < answer.length; i++) {
        quoted[i] = (char)(answer.start[i] != '\0' ? answer.start[i] : '?');
    }
    problem_set(&bot->failure, "the bot answered '%s', not up, down, left or right",
                span_quote(((Span){quoted, answer.length})).text);
    return BOT_FAILED;
}

/* The line still counts as the next answer. Dropping it would make the game depend on timing. */
static void warn_of_spare_line(Bot *bot) {
    if (!bot->has_spare_line) {
        Problem warning;
        problem_set(&warning, "the bot printed a spare line, so each of its later answers "
                              "comes a move late; print one line for each question");
        problem_report(bot->setup.warnings, &warning);
    }
    bot->has_spare_line = true;
}

/* The first line of the bot's output, trimmed. A whole line must have arrived. */
static Span heard_word(const Bot *bot) {
    const char *end = end_of_answer(bot);
    size_t length = (size_t)(end - bot->heard);
    return span_trim((Span){bot->heard, length - (length > 0 && end[-1] == '\r')});
}

/* An invalid answer fails at once. A valid one counts only when the whole question has been
 * sent. */
static BotState judge_answer(Bot *bot) {
    const char *end = end_of_answer(bot);
    if (end == NULL) {
        bool is_endless = bot->heard_length == sizeof bot->heard;
        return is_endless ? refuse_answer(bot, (Span){bot->heard, bot->heard_length})
                          : BOT_THINKING;
    }
    Span word = heard_word(bot);
    if (!direction_from_name(word, &bot->answer)) {
        return refuse_answer(bot, word);
    }
    if (!is_sent(bot)) {
        return BOT_THINKING;
    }
    bot->heard_length -= (size_t)(end - bot->heard) + 1;
    memmove(bot->heard, end + 1, bot->heard_length);
    if (end_of_answer(bot) != NULL) {
        warn_of_spare_line(bot);
    }
    return BOT_ANSWERED;
}

static BotState exchange(Bot *bot) {
    send_question(bot);
    pass_on_errors(bot);
    read_answer(bot);
    return judge_answer(bot);
}

/* An answer that the bot wrote before it exited still counts. */
static BotState judge_ending(Bot *bot, int status) {
    BotState state = exchange(bot);
    if (state != BOT_THINKING) {
        return state;
    }
    if (WIFSIGNALED(status)) {
        problem_set(&bot->failure, "the bot exited on signal %d (%s)", WTERMSIG(status),
                    g_strsignal(WTERMSIG(status)));
    } else if (WEXITSTATUS(status) == 127) {
        problem_set(&bot->failure, "the bot exited with status 127 (the command was not found)");
    } else {
        problem_set(&bot->failure, "the bot exited with status %d", WEXITSTATUS(status));
    }
    return BOT_FAILED;
}

static BotState give_up(Bot *bot) {
    problem_set(
        &bot->failure,
        is_sent(bot)
            ? N_("the bot took longer than its timeout of %g s to answer; does it flush each line?")
            : N_("the bot took longer than its timeout of %g s to read its line"),
        (double)bot->setup.timeout / MICROSECONDS);
    return BOT_FAILED;
}

BotState bot_listen(Bot *bot, int64_t waited) {
    if (bot->state != BOT_THINKING) {
        return bot->state;
    }
    bot->state = exchange(bot);
    int status = SIGKILL; /* if the supervisor itself was killed, the bot went with it */
    if (bot->state == BOT_THINKING &&
        recv(bot->process.lifeline, &status, sizeof status, MSG_PEEK) >= 0) {
        bot->state = judge_ending(bot, status);
    } else if (bot->state == BOT_THINKING && waited >= bot->setup.timeout) {
        bot->state = give_up(bot);
    }
    if (bot->state == BOT_FAILED) {
        supervisor_let_go(&bot->process);
    }
    return bot->state;
}

void bot_steer(const Bot *bot, SnakeModel *model) {
    if (bot->answer != direction_opposite(model->players[bot->player].turns.heading)) {
        snake_model_steer_toward(model, bot->player, bot->answer);
    }
}

static void wait_for_news(const Bot *bot, int64_t longest) {
    struct pollfd watched[] = {{bot->process.lifeline, POLLIN},
                               {bot->process.errors, POLLIN},
                               {is_sent(bot) ? -1 : bot->process.input, POLLOUT},
                               {end_of_answer(bot) != NULL ? -1 : bot->process.output, POLLIN}};
    poll(watched, G_N_ELEMENTS(watched), (int)(MAX(longest, 0) / 1000 + 1));
}

bool bot_take_turn(Bot *bot, SnakeModel *model, int player) {
    int64_t asked = g_get_monotonic_time();
    bot_ask(bot, model, player);
    while (bot_listen(bot, g_get_monotonic_time() - asked) == BOT_THINKING) {
        wait_for_news(bot, asked + bot->setup.timeout - g_get_monotonic_time());
    }
    if (bot->state == BOT_ANSWERED) {
        bot_steer(bot, model);
    }
    return bot->state == BOT_ANSWERED;
}

/* If the bot's lines arrived one at a time, a spare line is noticed only here, as an answer that is
 * left over at the end. */
static void check_for_leftover(Bot *bot) {
    Direction unused = DIRECTION_UP;
    read_answer(bot);
    if (bot->state == BOT_ANSWERED && end_of_answer(bot) != NULL &&
        direction_from_name(heard_word(bot), &unused)) {
        warn_of_spare_line(bot);
    }
}

void bot_stop(Bot *bot) {
    supervisor_wait(&bot->process);
    for (int piece = 0; piece < PIECES_IN_PIPE; piece++) {
        pass_on_errors(bot);
    }
    end_error_line(bot);
    check_for_leftover(bot);
    supervisor_finish(&bot->process);
    text_free(&bot->error_line);
    question_free(&bot->question);
}
