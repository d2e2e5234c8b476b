/* A range coder compresses a series of yes-or-no answers into letters and digits, and reads them
 * back. An answer that is easy to predict takes only a small fraction of a character.
 * docs/challenges.md gives the arithmetic.
 *
 * Each function both writes and reads, which is called passing a value. A writer stores the value
 * that it is given, and returns it. A reader ignores that value, and returns the one in the text.
 * So the same code can write a format and read it. */
#ifndef SNAKE_FORMATS_RANGE_CODER_H
#define SNAKE_FORMATS_RANGE_CODER_H

#include "base/text.h"

enum { DIGIT_BASE = 62, NO_DIGIT = -1 };

/* How often one question has had each answer. Starts as all zeroes. */
typedef struct {
    uint16_t counts[2];
} Odds;

/* The digits are one long number, and each answer narrows the range in which it lies. */
typedef struct {
    uint32_t range;
    Text *written;   /* a writer's digits, which are the bottom of the range; NULL in a reader */
    Span unread;     /* the digits that a reader has not used yet */
    uint32_t offset; /* how far a reader's number is above the bottom of the range */
    bool has_run_out;
} RangeCoder;

/* The value of 0-9, A-Z and a-z, in that order, or NO_DIGIT. */
int32_t digit_value(char digit);

/* Appends the lowest `count` digits of a number. */
void digits_write(uint32_t number, int32_t count, Text *text);

/* Starts a writer that appends digits to a text. The text is complete after each answer, so there
 * is nothing to flush. */
RangeCoder range_coder_writer(Text *text);

/* Starts reading a text that has only digits. */
RangeCoder range_coder_reader(Span digits);

/* Passes an answer, and counts it in `odds`. If that is NULL, yes and no are equally likely. */
bool range_coder_bit(RangeCoder *coder, Odds *odds, bool bit);

/* Passes a number's lowest `count` bits. */
uint32_t range_coder_bits(RangeCoder *coder, int32_t count, uint32_t bits);

/* Passes a number from 0 to INT32_MAX. Small ones take least room. */
int32_t range_coder_number(RangeCoder *coder, int32_t number);

/* Whether a reader has used up exactly the digits that a writer would have written. */
bool range_coder_is_spent(const RangeCoder *coder);

#endif
