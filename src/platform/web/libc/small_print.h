/* As much of printf as the game uses: %d %u %x %o %c %s and %%, with the flag 0, a width, a
 * string's precision, and the size z. */
#ifndef SNAKE_PLATFORM_WEB_LIBC_SMALL_PRINT_H
#define SNAKE_PLATFORM_WEB_LIBC_SMALL_PRINT_H

#include <stdarg.h>
#include <stddef.h>

/* As vsnprintf. Any other conversion is a bug, and aborts. */
int small_print(char *buffer, size_t size, const char *format, va_list values);

#endif
