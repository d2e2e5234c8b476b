/* Packs yes-or-no answers into letters and digits, and unpacks them. An answer that its odds
 * foretell takes a small part of a character. docs/challenges.md gives the arithmetic.
 *
 * Each function works both ways: a writer stores the value that it is given, a reader ignores it,
 * and both return the value in the text. So one description of a format writes and reads it. */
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
    Text *written;   /* the bottom of the range; NULL in a reader */
    Span unread;     /* of a reader's digits */
    uint32_t offset; /* of a reader's number, from the bottom of the range */
    bool has_run_out;
} RangeCoder;

/* The value of 0-9, A-Z and a-z, in that order, or NO_DIGIT. */
int32_t digit_value(char digit);

/* Appends the lowest `count` digits of a number. */
void digits_write(uint32_t number, int32_t count, Text *text);

/* Starts appending digits to a text, which is complete after each answer. */
RangeCoder range_coder_writer(Text *text);

/* Starts reading a text that has only digits. */
RangeCoder range_coder_reader(Span digits);

/* Passes an answer, and counts it in its odds. NULL is even odds. */
bool range_coder_bit(RangeCoder *coder, Odds *odds, bool bit);

/* Passes a number's lowest `count` bits. */
uint32_t range_coder_bits(RangeCoder *coder, int32_t count, uint32_t bits);

/* Passes a number from 0 to INT32_MAX. Small ones take least room. */
int32_t range_coder_number(RangeCoder *coder, int32_t number);

/* Whether a reader has taken just what a writer would have written. */
bool range_coder_is_spent(const RangeCoder *coder);

#endif
