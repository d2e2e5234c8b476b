#include "formats/range_coder.h"

#include <string.h>

/* The range stays above 62^4 and at most 62^5, which fits in 32 bits. */
enum { WINDOW = 5, NARROWEST = DIGIT_BASE * DIGIT_BASE * DIGIT_BASE * DIGIT_BASE };

/* Both counts are halved when their sum reaches this, so that recent answers matter more. */
enum { MOST_COUNTED = 1024 };

static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

int32_t digit_value(char digit) {
    const char *found = memchr(DIGITS, digit, DIGIT_BASE);
    return found != NULL ? (int32_t)(found - DIGITS) : NO_DIGIT;
}

/* Adds to the number that the text's last `count` digits spell. */
static void add_to_digits(Text *text, size_t count, uint32_t amount) {
    for (size_t at = text->length; amount > 0 && count > 0; count--) {
        amount += (uint32_t)digit_value(text->bytes[--at]);
        text->bytes[at] = DIGITS[amount % DIGIT_BASE];
        amount /= DIGIT_BASE;
    }
}

void digits_write(uint32_t number, int32_t count, Text *text) {
    text_print(text, "%0*d", count, 0);
    add_to_digits(text, (size_t)count, number);
}

static void widen(RangeCoder *coder) {
    coder->range *= DIGIT_BASE;
    if (coder->written != NULL) {
        text_add(coder->written, span_of("0"));
    } else if (coder->unread.length > 0) {
        coder->offset = coder->offset * DIGIT_BASE + (uint32_t)digit_value(*coder->unread.start++);
        coder->unread.length--;
    } else {
        coder->has_run_out = true;
    }
}

static RangeCoder start(RangeCoder coder) {
    coder.range = 1;
    for (int32_t i = 0; i < WINDOW; i++) {
        widen(&coder);
    }
    return coder;
}

RangeCoder range_coder_writer(Text *text) {
    return start((RangeCoder){.written = text});
}

RangeCoder range_coder_reader(Span digits) {
    return start((RangeCoder){.unread = digits});
}

static void count_answer(Odds *odds, bool bit) {
    odds->counts[bit]++;
    if (odds->counts[0] + odds->counts[1] == MOST_COUNTED) {
        odds->counts[0] /= 2;
        odds->counts[1] /= 2;
    }
}

bool range_coder_bit(RangeCoder *coder, Odds *odds, bool bit) {
    Odds even = {0};
    odds = odds != NULL ? odds : &even;
    /* A no takes the bottom of the range. Each answer gets an extra half count, so that neither is
     * ever impossible. */
    uint32_t noes = 2U * odds->counts[0] + 1;
    uint32_t yeses = 2U * odds->counts[1] + 1;
    uint32_t split = coder->range / (noes + yeses) * noes;
    if (coder->written != NULL) {
        add_to_digits(coder->written, coder->written->length, bit ? split : 0);
    } else {
        bit = coder->offset >= split;
        coder->offset -= bit ? split : 0;
    }
    coder->range = bit ? coder->range - split : split;
    while (coder->range <= NARROWEST) {
        widen(coder);
    }
    count_answer(odds, bit);
    return bit;
}

uint32_t range_coder_bits(RangeCoder *coder, int32_t count, uint32_t bits) {
    uint32_t passed = 0;
    while (count-- > 0) {
        passed = passed << 1 | range_coder_bit(coder, NULL, (bits >> count & 1) != 0);
    }
    return passed;
}

/* A number is stored as one yes for each of its binary digits, then a no, and then the digits below
 * its leading 1. */
int32_t range_coder_number(RangeCoder *coder, int32_t number) {
    int32_t width = 0;
    while (width < 31 && range_coder_bit(coder, NULL, number >> width != 0)) {
        width++;
    }
    if (width == 0) {
        return 0;
    }
    return (int32_t)(1U << (width - 1) | range_coder_bits(coder, width - 1, (uint32_t)number));
}

bool range_coder_is_spent(const RangeCoder *coder) {
    return !coder->has_run_out && coder->unread.length == 0 && coder->offset == 0;
}
