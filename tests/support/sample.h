/* The files in tests/samples, which every version must open. */
#ifndef SNAKE_TESTS_SAMPLE_H
#define SNAKE_TESTS_SAMPLE_H

#include "base/text.h"
#include "records/replay.h"

/* A sample's bytes, for the caller to free. */
Text sample_read(const char *name);

/* The names of the files in a folder of samples and in its subfolders, one on each line, for the
 * caller to free. */
Text sample_list(const char *folder);

/* The game in a sample, for the caller to free. */
Replay sample_replay(const char *name);

enum { SAVED_FORMS = 6 };

/* An ASCII text in one of the forms in which editors and mail save it. */
Text sample_resave(const char *text, int form);

#endif
