/* A code is one word of letters and digits that holds a challenge or a maze, so that it can be sent
 * through a chat program. This module handles the header and the checksum, which every version has.
 * docs/challenges.md describes them. */
#ifndef SNAKE_FORMATS_CODE_H
#define SNAKE_FORMATS_CODE_H

#include "base/problem.h"

/* The longest code, and the longest text that is searched for one, in bytes. */
enum { CHALLENGE_CODE_LIMIT = 8000, CHALLENGE_TEXT_LIMIT = 32000 };

/* A code's version says what its body holds. */
typedef enum { CODE_GAME = '1', CODE_GAME_WITH_NOTES = '2', CODE_MAZE = 'M' } CodeVersion;

/* Appends the code with this body. Appends nothing, and fails, if it would be over the limit. */
bool code_write(CodeVersion version, Span body, Text *text);

/* Finds the first valid code in a text, such as a link or a copied line, and appends its body. */
bool code_find(Span text, CodeVersion *version, Text *body, Problem *problem);

/* Whether a text begins as a code does. */
bool code_begins(Span text);

/* Appends the link to a code at the site with this address, or the bare code if that is empty. */
void code_write_link(const char *code, const char *address, Text *text);

/* Appends the end of a line for a friend, which is a link to the site at `address`. If that is
 * empty, it instead says how to open the code: by pasting it, or with the flag `flag`. */
void code_write_invitation(const char *code, const char *address, const char *flag,
                           const Language *language, Text *text);

#endif
