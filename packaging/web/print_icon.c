/* Prints the icon as SVG, using its own canvas that needs no library. With an argument, the ground
 * reaches the edges, for phones that crop an icon to their own shape. */
#include "view/icon.h"
#include "view/theme.h"

#include <stdio.h>

enum { SIZE = 1024, DEEPEST = 8 };
static const double SAFE_SHARE = 0.72; /* of the side, so that no shape cuts the picture */

typedef struct {
    Point origin;
    double angle;
    double scale;
} Transform;

struct Canvas {
    Transform transforms[DEEPEST];
    int depth;
    bool has_path;
    Point pen;
};

static Point placed(const Canvas *canvas, Point point) {
    Transform now = canvas->transforms[canvas->depth];
    double along = now.scale * cos(now.angle);
    double across = now.scale * sin(now.angle);
    return (Point){now.origin.x + along * point.x - across * point.y,
                   now.origin.y + across * point.x + along * point.y};
}

void canvas_save(Canvas *canvas) {
    canvas->transforms[canvas->depth + 1] = canvas->transforms[canvas->depth];
    canvas->depth++;
}

void canvas_restore(Canvas *canvas) {
    canvas->depth--;
}

void canvas_transform(Canvas *canvas, Point origin, double angle, double scale) {
    Transform *now = &canvas->transforms[canvas->depth];
    *now = (Transform){placed(canvas, origin), now->angle + angle, now->scale * scale};
}

/* Prints a point as a whole-number offset from the previous one, which compresses well. */
static void print_point(Canvas *canvas, Point point) {
    Point at = placed(canvas, point);
    at = (Point){round(at.x), round(at.y)};
    printf("%.0f %.0f", at.x - canvas->pen.x, at.y - canvas->pen.y);
    canvas->pen = at;
}

void canvas_move_to(Canvas *canvas, Point point) {
    if (!canvas->has_path) {
        printf("<path d=\"");
        canvas->pen = (Point){0, 0};
    }
    printf("m");
    canvas->has_path = true;
    print_point(canvas, point);
}

void canvas_line_to(Canvas *canvas, Point point) {
    if (canvas->has_path) {
        printf("l");
        print_point(canvas, point);
    } else {
        canvas_move_to(canvas, point);
    }
}

/* The arc must be at most half a turn. */
static void print_arc(Canvas *canvas, Point radii, double angle, Point end) {
    Transform now = canvas->transforms[canvas->depth];
    printf("a%.0f %.0f %.0f 0 1 ", radii.x * now.scale, radii.y * now.scale,
           (angle + now.angle) * 180 / PI);
    print_point(canvas, end);
}

static Point on_circle(Point centre, double radius, double angle) {
    return (Point){centre.x + radius * cos(angle), centre.y + radius * sin(angle)};
}

void canvas_arc(Canvas *canvas, Point centre, double radius, double from, double to) {
    int pieces = (int)ceil((to - from) / 2.2);
    canvas_line_to(canvas, on_circle(centre, radius, from));
    for (int piece = 1; piece <= pieces; piece++) {
        print_arc(canvas, (Point){radius, radius}, 0,
                  on_circle(centre, radius, from + (to - from) * piece / pieces));
    }
}

void canvas_ellipse(Canvas *canvas, Point centre, Point radii, double angle) {
    canvas_move_to(canvas, on_circle(centre, radii.x, angle));
    for (int quarter = 1; quarter <= 4; quarter++) {
        double radius = quarter % 2 == 0 ? radii.x : radii.y;
        print_arc(canvas, radii, angle, on_circle(centre, radius, angle + quarter * PI / 2));
    }
}

void canvas_fill(Canvas *canvas, Colour colour) {
    if (canvas->has_path) {
        printf("\" fill=\"#%08x\"/>\n", colour);
    }
    canvas->has_path = false;
}

void canvas_stroke(Canvas *canvas, double width, Colour colour) {
    if (canvas->has_path) {
        printf("\" fill=\"none\" stroke=\"#%08x\" stroke-width=\"%.1f\"/>\n", colour,
               width * canvas->transforms[canvas->depth].scale);
    }
    canvas->has_path = false;
}

int main(int count, char *arguments[]) {
    (void)arguments;
    Canvas canvas = {{{.scale = 1}}};
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" "
           "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
           SIZE, SIZE);
    if (count > 1) {
        double margin = SIZE * (1 - SAFE_SHARE) / 2;
        printf("<rect width=\"100%%\" height=\"100%%\" fill=\"#%08x\"/>\n",
               theme_get(THEME_GARDEN)->ground);
        canvas_transform(&canvas, (Point){margin, margin}, 0, SAFE_SHARE);
    }
    icon_paint(&canvas, SIZE);
    printf("</svg>\n");
    return 0;
}
