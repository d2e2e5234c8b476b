#include "controller/announcer.h"

#include "view/speech.h"

static void describe_sounds(uint32_t sounds, const SnakeModel *model, const Language *language,
                            Text *text) {
    /* Translators: a screen reader says these in place of sounds. */
    static const char *const WORDS[SOUND_COUNT] = {[SOUND_RECORD] = N_("A new record"),
                                                   [SOUND_GOLDEN_CAME] = N_("A golden fly"),
                                                   [SOUND_GOLDEN_EATEN] = N_("Golden fly caught"),
                                                   [SOUND_FASTER] = N_("Faster"),
                                                   [SOUND_STONE] = N_("A stone dropped"),
                                                   [SOUND_PORTAL] = N_("Through the portal"),
                                                   [SOUND_HOP] = N_("A fly hopped"),
                                                   [SOUND_BUMP] = N_("Blocked"),
                                                   [SOUND_SHED] = N_("Shedding the tail")};
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if ((sounds & 1U << sound) != 0 && WORDS[sound] != NULL) {
            speech_say(NULL, text, "%s", tr(language, WORDS[sound]));
        }
    }
    if ((sounds & 1U << SOUND_TICK) != 0) {
        speech_say(language, text, "Seconds left: %d", snake_model_seconds_left(model));
    }
}

/* The announcement that is being put together. */
typedef struct {
    Text text;
    const Sentences *before;
    Sentences now;
} News;

/* Records a sentence, and announces it if it is wanted and was not in the previous scene. */
static void consider(News *news, Text *sentence, bool is_wanted) {
    uint32_t hash = span_hash(text_span(sentence));
    for (int32_t i = 0; i < news->before->count; i++) {
        is_wanted &= news->before->hashes[i] != hash;
    }
    if (is_wanted) {
        text_add(&news->text, text_span(sentence));
    }
    news->now.hashes[news->now.count++] = hash;
    text_free(sentence);
}

/* Announces texts that change on a panel. A screen reader reads a new screen by itself, and gets
 * the help line along with the focus, so those are left out. */
static void consider_panel(News *news, const Announcer *announcer, const Panel *panel) {
    bool is_same_screen = panel->number == announcer->screen;
    bool has_stopped = announcer->was_running &&
                       (panel->kind == PANEL_HINT || panel_item_is_animated(panel->items));
    for (int32_t i = 0; i < panel->count; i++) {
        ItemKind kind = panel->items[i].kind;
        bool is_news = is_same_screen && (kind != ITEM_HELP || panel->focus == announcer->focus);
        Text sentence = {0};
        if (kind <= ITEM_HELP || kind == ITEM_STARS) {
            speech_tell_item(panel, i, &sentence);
            consider(news, &sentence, has_stopped || is_news);
        }
    }
    if (announcer->repeats_focus) {
        speech_tell_item(panel, panel->focus, &news->text);
    }
}

static void consider_play(News *news, const Scene *scene, const SnakeModel *model) {
    ScoreBar bar = score_bar_of(model, scene->bar);
    Text sentence = {0};
    if (scene->bar.count_in > 0) {
        text_print(&sentence, "%d. ", scene->bar.count_in);
    } else {
        speech_tell_score(&bar, &sentence);
    }
    consider(news, &sentence, true);
    for (int i = 0; scene->bar.has_stars && i < BAR_STARS; i++) {
        if (scene->bar.stars[i].percent_left == 0) {
            speech_say(scene->language, &sentence,
                       scene->bar.stars[i].is_for_time ? N_("The star for time is lost")
                                                       : N_("The star for flies missed is lost"));
            consider(news, &sentence, true);
        }
    }
}

void announcer_update(Announcer *announcer, Host *host, const Scene *scene, const SnakeModel *model,
                      uint32_t sounds) {
    const Panel *panel = scene->panel;
    const Panel *noticed = scene->note != NULL ? scene->note : panel;
    uint32_t screen = panel != NULL ? panel->number : 0;
    if (screen != announcer->screen && announcer->was_running) {
        announcer->known.count = 0; /* an ending repeats the score */
    }
    News news = {.before = &announcer->known};
    Text notice = {0};
    speech_say(NULL, &notice, "%s", noticed != NULL ? noticed->notice : "");
    consider(&news, &notice, true);
    speech_say(NULL, &news.text, "%s", announcer->report != NULL ? announcer->report : "");
    if (scene->bar.is_muted != announcer->was_muted) {
        speech_say(scene->language, &news.text,
                   scene->bar.is_muted ? N_("Sound off") : N_("Sound on"));
    }
    if (panel != NULL) {
        consider_panel(&news, announcer, panel);
    } else {
        describe_sounds(sounds, model, scene->language, &news.text);
        consider_play(&news, scene, model);
    }
    /* An empty announcement is sent too, to clear one that is out of date. */
    if (news.text.length > 0 || screen != announcer->screen ||
        news.now.count < announcer->known.count) {
        host_announce(host, text_string(&news.text));
    }
    *announcer = (Announcer){news.now, screen, panel != NULL ? panel->focus : NO_ITEM,
                             panel == NULL, scene->bar.is_muted};
    text_free(&news.text);
}
