#include "formats/json.h"

#include "base/unicode.h"
#include "journey/days.h"
#include "options/keys.h"
#include "records/replay.h"

/* The comma that goes before an item, unless it is the first of its list. */
static const char *separator(const Text *text) {
    return text->bytes[text->length - 1] == '[' ? "" : ",";
}

static void write_cell(Cell cell, Text *text) {
    text_print(text, "%s[%d,%d]", separator(text), cell.x, cell.y);
}

static void write_fly(Cell cell, int32_t frames_left, Text *text) {
    text_print(text, "%s[%d,%d,%d]", separator(text), cell.x, cell.y, frames_left);
}

static void write_golden(const Swarm *swarm, Text *text) {
    text_add(text, span_of(",\"golden\":["));
    for (const Fly *fly = swarm->flies; fly < swarm->flies + swarm->count; fly++) {
        if (fly->is_golden) {
            write_cell(fly->cell, text);
        }
    }
    text_add(text, span_of("]"));
}

static void write_stones(const Board *board, Text *text) {
    text_add(text, span_of(",\"stones\":["));
    for (int32_t i = 0; i < board->stone_count; i++) {
        write_cell(cell_from_index(board->stones[i]), text);
    }
    text_add(text, span_of("]"));
}

static void write_pairs(const Swarm *swarm, Text *text) {
    text_add(text, span_of(",\"pairs\":["));
    for (const Fly *fly = swarm->flies; fly < swarm->flies + swarm->count; fly++) {
        if (fly->mark != NO_MARK) {
            text_print(text, "%s[%d,%d,%d,%d]", separator(text), fly->cell.x, fly->cell.y,
                       fly->twin.x, fly->twin.y);
        }
    }
    text_add(text, span_of("]"));
}

static void write_mode_fields(const SnakeModel *model, Text *text) {
    switch (model->rules.mode) {
    case MODE_RUSH:
        write_golden(&model->swarm, text);
        break;
    case MODE_FRENZY:
        write_golden(&model->swarm, text);
        text_print(text, ",\"speed\":%d", model->pace.speed);
        break;
    case MODE_STONES:
        write_stones(&model->board, text);
        break;
    case MODE_PORTALS:
        write_pairs(&model->swarm, text);
        break;
    default:
        break;
    }
}

/* One player's fields are at the top level of a line, and the other's are under "second". */
static void write_second(const SnakeModel *model, int player, Text *text) {
    const Serpent *snake = &model->players[player];
    Cell head = serpent_head(snake);
    text_print(text,
               ",\"second\":{\"head\":[%d,%d],\"heading\":\"%s\",\"length\":%d,\"eaten\":%d,"
               "\"score\":%d,\"state\":\"%s\"}",
               head.x, head.y, DIRECTION_NAMES[snake->turns.heading], snake->body.length,
               snake->eaten, snake_model_score(model, player), STATE_NAMES[snake->state]);
}

void json_write_frame_for(const SnakeModel *model, int player, Text *text) {
    const Serpent *snake = &model->players[player];
    Cell head = serpent_head(snake);
    text_print(text, "{\"frame\":%d,\"head\":[%d,%d],\"heading\":\"%s\",\"length\":%d,\"flies\":[",
               model->frame, head.x, head.y, DIRECTION_NAMES[snake->turns.heading],
               snake->body.length);
    for (int32_t i = 0; i < model->swarm.count; i++) {
        const Fly *fly = &model->swarm.flies[i];
        write_fly(fly->cell, fly->frames_left, text);
        if (fly->mark != NO_MARK) {
            write_fly(fly->twin, fly->frames_left, text);
        }
    }
    text_print(text, "],\"eaten\":%d,\"missed\":%d,\"score\":%d,\"state\":\"%s\"", snake->eaten,
               model->missed, snake_model_score(model, player), STATE_NAMES[snake->state]);
    write_mode_fields(model, text);
    if (model->player_count > 1) {
        write_second(model, other_player(player), text);
    }
    text_add(text, span_of("}\n"));
}

void json_write_frame(const SnakeModel *model, Text *text) {
    json_write_frame_for(model, PLAYER_ONE, text);
}

void json_write_string(Span rest, Text *text) {
    text_add(text, span_of("\""));
    while (rest.length > 0) {
        size_t length = unicode_character_length(rest);
        unsigned char first = (unsigned char)rest.start[0];
        if (length == 0 || first < ' ' || first == '"' || first == '\\') {
            text_print(text, "\\u%04x", length == 0 ? 0xFFFD : first);
            length = 1;
        } else {
            text_add(text, (Span){rest.start, length});
        }
        span_take(&rest, length);
    }
    text_add(text, span_of("\""));
}

static void write_rules(const RuleSet *rules, Text *text) {
    const char *before = ",\"rules\":{";
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (rule_set_has(id)) {
            const char *quote = OPTION_TABLE[id].choices != NULL ? "\"" : "";
            text_print(text, "%s\"%s\":%s", before, OPTION_TABLE[id].name, quote);
            rule_set_write_value(rules, id, text);
            text_add(text, span_of(quote));
            before = ",";
        }
    }
    text_add(text, span_of("}"));
}

void json_write_result(const SnakeModel *model, GameSetup setup, Text *text) {
    const Serpent *snake = &model->players[PLAYER_ONE];
    text_print(text,
               "{\"seed\":%u,\"frames\":%d,\"eaten\":%d,\"missed\":%d,\"length\":%d,\"score\":%d,"
               "\"state\":\"%s\"",
               model->seed, model->frame, snake->eaten, model->missed, snake->body.length,
               snake_model_score(model, PLAYER_ONE), STATE_NAMES[snake->state]);
    if (model->player_count > 1) {
        write_second(model, PLAYER_TWO, text);
        text_print(text, ",\"winner\":%d",
                   snake_model_has_won(model, PLAYER_ONE) +
                       2 * snake_model_has_won(model, PLAYER_TWO));
    }
    if (setup.kind == GAME_GARDEN || setup.kind == GAME_DAY) {
        RuleSet rules = rule_set_of(&model->rules);
        write_rules(&rules, text);
    }
    if (setup.kind == GAME_DAY) {
        DayMedals medals = day_medals(setup.date);
        text_print(text, ",\"medals\":[%d,%d,%d]", medals.scores[MEDAL_BRONZE],
                   medals.scores[MEDAL_SILVER], medals.scores[MEDAL_GOLD]);
    }
    text_add(text, span_of("}\n"));
}

void json_write_score(const Score *score, size_t rank, Span replay_path, Text *text) {
    text_print(text, "{\"rank\":%zu,\"score\":%d,\"date\":\"%s\",\"replay\":", rank, score->score,
               score->date);
    json_write_string(replay_path, text);
    if (score->time > 0) {
        text_print(text, ",\"frames\":%d", score->time);
    }
    write_rules(&score->rules, text);
    text_add(text, span_of("}"));
}
