/* The HiDPI setting of an X11 desktop, which SDL 2 does not report. */
#ifndef SNAKE_PLATFORM_DESKTOP_X11_SCALE_H
#define SNAKE_PLATFORM_DESKTOP_X11_SCALE_H

/* Real pixels to one ordinary pixel, from the Xft.dpi resource that desktops set; 1 without it. */
double x11_scale(void);

#endif
