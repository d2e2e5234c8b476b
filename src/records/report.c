#include "records/report.h"

#include "records/keys.h"

const char *const STATE_NAMES[] = {[STATE_PLAYING] = "playing",
                                   [STATE_HIT_WALL] = "hit-wall",
                                   [STATE_HIT_SELF] = "hit-self",
                                   [STATE_FILLED] = "filled"};

void report_frame(const SnakeModel *model, Text *text) {
    Cell head = snake_model_head(model);
    text_print(text, "{\"frame\":%d,\"head\":[%d,%d],\"heading\":\"%s\",\"length\":%d,\"flies\":[",
               model->frame, head.x, head.y, DIRECTION_NAMES[model->turns.heading],
               model->body.length);
    for (int32_t i = 0; i < model->swarm.count; i++) {
        const Fly *fly = &model->swarm.flies[i];
        text_print(text, "%s[%d,%d,%d]", i > 0 ? "," : "", fly->cell.x, fly->cell.y,
                   fly->frames_left);
    }
    text_print(text, "],\"eaten\":%d,\"missed\":%d,\"score\":%d,\"state\":\"%s\"}\n", model->eaten,
               model->missed, snake_model_score(model), STATE_NAMES[model->state]);
}

void report_result(const SnakeModel *model, Text *text) {
    text_print(text,
               "{\"seed\":%u,\"frames\":%d,\"eaten\":%d,\"missed\":%d,\"length\":%d,\"score\":%d,"
               "\"state\":\"%s\"}\n",
               model->seed, model->frame, model->eaten, model->missed, model->body.length,
               snake_model_score(model), STATE_NAMES[model->state]);
}
