#include "view/repaint/patches.h"

static double area(Box box) {
    return box.width * box.height;
}

void patches_add(Patches *patches, Box box) {
    if (area(box) == 0) {
        return;
    }
    int32_t best = 0;
    double least_growth = INFINITY;
    for (int32_t i = 0; i < patches->count; i++) {
        double growth = area(box_union(patches->boxes[i], box)) - area(patches->boxes[i]);
        if (growth < least_growth) {
            least_growth = growth;
            best = i;
        }
    }
    if (least_growth <= 4 * area(box) || patches->count == MAX_PATCHES) {
        patches->boxes[best] = box_union(patches->boxes[best], box);
    } else {
        patches->boxes[patches->count++] = box;
    }
}
