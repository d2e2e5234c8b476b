/* --help. The manual page is made from the same text. */
#ifndef SNAKE_PLATFORM_CLI_HELP_H
#define SNAKE_PLATFORM_CLI_HELP_H

#include "base/text.h"

/* Appends the help. Headings end in a colon; under them, each term is indented by two spaces and
 * its description by six. */
void help_write(const char *program, Text *text);

#endif
