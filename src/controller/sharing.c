#include "controller/sharing.h"

#include "base/duration.h"
#include "controller/games/next_game.h"
#include "formats/challenge_code.h"
#include "formats/maze/code.h"
#include "formats/replay_text.h"
#include "storage/backup/export.h"
#include "storage/maze_names.h"
#include "storage/replay_file.h"

/* The site that links point to. The browser version uses its own address. */
static const char *site_of(Host *host, const Options *options) {
    const char *address = host_traits(host).address;
    return address != NULL ? address : options->site;
}

static CopyState copy_line(Host *host, const char *line, ProblemSink sink) {
    CopyState state = host_copy(host, line);
    if (state == COPY_REFUSED) {
        Problem problem;
        problem_set(&problem, "The clipboard refused this line: %s", line);
        problem_report(sink, &problem);
    }
    return state;
}

/* Translators: the line that is sent to a friend. The last %s is the name of the game. */
static const char *feat_format(const Game *game, bool is_timed, bool is_answer) {
    if (game != NULL && game->steered_by != BY_PERSON) {
        const char *scored = game->driver != NULL ? N_("My bot scored %s in Snake (%s).")
                                                  : N_("The autopilot scored %s in Snake (%s).");
        return is_timed ? N_("The computer finished in %s in Snake (%s).") : scored;
    }
    if (is_answer) {
        return is_timed ? N_("I finished in %s against your %s in Snake (%s).")
                        : N_("I scored %s against your %s in Snake (%s).");
    }
    return is_timed ? N_("I finished in %s in Snake (%s).") : N_("I scored %s in Snake (%s).");
}

/* `game` is NULL for a best score, which a person played. */
static void write_feat(const Game *game, const Outcome *outcome, Answer answer, const char *name,
                       const Language *language, Text *text) {
    bool is_timed = outcome->players[PLAYER_ONE].state == STATE_GOAL_REACHED;
    const char *format = tr(language, feat_format(game, is_timed, answer.is_answer));
    ScoreLabel own = score_label(outcome->score, is_timed ? outcome->frames : 0);
    if (answer.is_answer) {
        text_print(text, format, own.text, score_label(answer.score, answer.time).text, name);
    } else {
        text_print(text, format, own.text, name);
    }
}

/* `stored` is the game's replay among the player's files, or NULL if it has none. */
static void offer_file_instead(Host *host, const Replay *game, const File *stored,
                               ProblemSink sink) {
    Problem notice;
    Text place = {0};
    if (host_traits(host).trades_replays) {
        sharing_offer_replay(host, game, sink);
        problem_set(&notice, "This game is too long for a link, so send its replay file instead.");
    } else if (stored != NULL) {
        host_name_file(host, *stored, &place);
        problem_set(&notice, "This game is too long for a code, so send its replay instead: %s",
                    text_string(&place));
    } else {
        problem_set(&notice, "This game is too long for a code. Use --record to keep its replay.");
    }
    problem_report(sink, &notice);
    text_free(&place);
}

static CopyState copy_challenge(const Store *store, const Replay *game, ChallengeWords words,
                                const File *stored) {
    Text line = {0};
    Problem problem;
    MazeName maze = maze_names_find(store, &game->rules.maze);
    options_clean_maze_name(span_of(maze.text), words.notes.maze_name);
    if (!challenge_line_write(game, words, &line, &problem)) {
        offer_file_instead(store->host, game, stored, store->sink);
        return COPY_REFUSED;
    }
    CopyState state = copy_line(store->host, line.bytes, store->sink);
    text_free(&line);
    return state;
}

CopyState sharing_copy(const Store *store, const Options *options, const Game *game,
                       const Bests *bests) {
    Reply reply = game->type->reply != NULL ? game->type->reply(game) : (Reply){0};
    Text feat = {0};
    Text name = {0};
    text_add(&name, span_of(game->course_name.text));
    if (game->type->tell_friend != NULL) {
        game->type->tell_friend(game, bests, store->language, &name);
    }
    write_feat(game, &game->recording.outcome, reply.answer, name.bytes, store->language, &feat);
    ChallengeWords words = {feat.bytes,
                            site_of(store->host, options),
                            {.answer = reply.answer},
                            reply.concedes,
                            store->language};
    File last = LAST_REPLAY;
    CopyState state =
        copy_challenge(store, &game->recording, words, game_is_players_own(game) ? &last : NULL);
    text_free(&feat);
    text_free(&name);
    return state;
}

CopyState sharing_copy_score(const Store *store, const Options *options, const Score *score) {
    Replay game = {0};
    Problem problem;
    if (saved_games_read_score(store, score, &game, &problem) != READ_DONE) {
        problem_locate(&problem, "Cannot send that score without its replay");
        problem_report(store->sink, &problem);
        return COPY_REFUSED;
    }
    Text feat = {0};
    GameName name = game_name_of(store, game_setup_recognise(&game), &game.rules);
    write_feat(NULL, &game.outcome, (Answer){0}, name.text, store->language, &feat);
    ChallengeWords words = {feat.bytes, site_of(store->host, options), .language = store->language};
    CopyState state = copy_challenge(store, &game, words, &(File){FILE_REPLAY, score->id.name});
    text_free(&feat);
    replay_free(&game);
    return state;
}

CopyState sharing_copy_maze(const Store *store, const Options *options, const Maze *maze,
                            const char *name) {
    Text line = {0};
    maze_line_write(maze, name, site_of(store->host, options), store->language, &line);
    CopyState state = copy_line(store->host, line.bytes, store->sink);
    text_free(&line);
    return state;
}

void sharing_offer_replay(Host *host, const Replay *game, ProblemSink sink) {
    Text file = {0};
    Problem problem;
    if (replay_text_write(game, &file, &problem)) {
        host_offer_replay(host, text_span(&file));
    } else {
        problem_report(sink, &problem);
    }
    text_free(&file);
}

void sharing_offer_backup(Host *host, Store *store, ProblemSink sink) {
    static const char *const PLACES[] = {
        [OFFER_WRITTEN] = N_("Your records are in %s. Open that file in any Snake to merge them."),
        [OFFER_DOWNLOADED] = N_("Your records are in %s, among your downloads. Open that file in "
                                "any Snake to merge them."),
        [OFFER_SHARED] = N_("Your records are in %s, once you save it from the share sheet. Open "
                            "that file in any Snake to merge them.")};
    Text stem = {0};
    Text file = {0};
    Text place = {0};
    Problem outcome;
    text_print(&stem, "snake-records-%s", date_of(host_date(host, false)).text);
    Offer offer = backup_export(store, &file, &outcome)
                      ? host_offer_records(host, stem.bytes, &file, &place, &outcome)
                      : OFFER_FAILED;
    if (offer != OFFER_FAILED) {
        problem_set(&outcome, PLACES[offer], place.bytes);
    } else {
        problem_locate(&outcome, "Cannot save your records");
    }
    problem_report(sink, &outcome);
    text_free(&stem);
    text_free(&file);
    text_free(&place);
}

const char *sharing_copy_label(Host *host, CopyState state) {
    static const char *const OUTCOMES[] = {[COPY_DONE] = N_("Copied"),
                                           [COPY_REFUSED] = N_("Not copied"),
                                           [COPY_SHARED] = N_("Shared")};
    const char *offer =
        host_traits(host).has_share_sheet ? N_("Share a challenge") : N_("Copy a challenge");
    return OUTCOMES[state] != NULL ? OUTCOMES[state] : offer;
}

const char *sharing_maze_label(CopyState state) {
    return state == COPY_DONE ? N_("Copied") : N_("Share");
}
