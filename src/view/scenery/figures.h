/* The figures that the sceneries are made of. */
#ifndef SNAKE_VIEW_SCENERY_FIGURES_H
#define SNAKE_VIEW_SCENERY_FIGURES_H

#include "view/scenery/figure.h"

/* Small things on the ground. */
extern const Stroke TUFT[], CLOVER[], DAISY[], BLOSSOM[], POPPY[], VIOLET[], SPROUT[],
    FALLEN_LEAVES[], WAVES[], SMALL_PAD[], GRIT[], CRACK[], PAW_PRINTS[], STARLET[];

/* Props. */
extern const Stroke NIBBLED_LEAF[], DAISIES[], WATER_LILY[], TULIPS[], PUMPKIN[], DANDELION[],
    GRASSES[], CRICKET[], SUCCULENT[], RAKED_RINGS[], CARROT[], RABBIT[], SUNDIAL[], LAVENDER[],
    HILLS[], CAMPIONS[], ROSETTE[], BOUGH[], ROSES[], GATE_KEY[], BEAN_POD[], FERN_FROND[],
    BROKEN_MOSAIC[], MOLEHILL[], PANSIES[], SUN[], POPPIES[], TOADSTOOLS[], MILL_WHEEL[], CARP[],
    TOPIARY[], MOON[], MOONFLOWER[], CROWN[], JEWEL[];

/* The tops of walls, which are darker than anything on the ground. */
extern const Stroke HEDGE_TOP[], ROSE_HEDGE_TOP[], TREE_TOP[], POT_TOP[], BEAN_TOP[], PLANK_TOP[],
    BRICK_TOP[], IVY[], JEWEL_TOP[];

/* The figures of the small animations, which appear and fade. */
extern const Stroke PETAL[], LEAFLET[], SEED[], RIPPLE[], GLINT[], FIREFLY[];

#endif
