/* Implements some functions of math.h with the browser's Math, because wasi-libc's versions would
 * add large tables to the download. Only drawing and sound use them, so a difference in the last
 * digit cannot change a game. */
#include "platform/web/page.h"

#include <math.h>

IMPORT(Math, sin) double page_sin(double angle);
IMPORT(Math, cos) double page_cos(double angle);
IMPORT(Math, atan2) double page_atan2(double y, double x);
IMPORT(Math, pow) double page_pow(double base, double exponent);
IMPORT(Math, hypot) double page_hypot(double x, double y);

double sin(double angle) {
    return page_sin(angle);
}

double cos(double angle) {
    return page_cos(angle);
}

double atan2(double y, double x) {
    return page_atan2(y, x);
}

double hypot(double x, double y) {
    return page_hypot(x, y);
}

double pow(double base, double exponent) {
    return page_pow(base, exponent);
}
