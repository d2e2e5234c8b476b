#include "view/scenery/figures.h"

/* By day, the ground's figures are pale, so that none looks solid. */
#define WHITE 0xFFFFFFFF
#define CREAM 0xFFF8E2FF
#define FOAM 0xFFFFFF90
#define SHADOW 0x4A50202C
#define YOLK 0xFFD04DFF
#define BRASS 0xEFC873FF
#define STRAW 0xDDB662FF
#define PEACH 0xFBC584FF
#define ORANGE 0xF9AE5CFF
#define RUST 0xF09C50FF
#define CORAL 0xFA907CFF
#define ROSE 0xF58CAAFF
#define PINK 0xF9AFC8FF
#define BLUSH 0xFFE3ECFF
#define LILAC 0xBCA5F0FF
#define SPRAY 0xE2F8F5FF
#define PASTURE 0xA3D58CFF
#define SKY 0xA5CBE0FF
#define LEAF 0x8CC873FF
#define FERN 0x76B868FF
#define LIME 0xB9E08EFF
#define PAD 0x7FCB94FF
#define SAGE 0x93C4A4FF
#define MINT 0xBFE3C6FF
#define VERGE 0xBCE08EFF
#define SAND 0xEBD3A2FF
#define TAN 0xD6B486FF
#define CLAY 0xC2A27CFF

/* By night they are dim, with a few bright specks. */
#define HAZE 0x35477DFF
#define DUSK 0x46588EFF
#define MOONLIGHT 0x5267A3FF
#define PINE 0x2A6C6CFF
#define PLUM 0x77528FFF
#define VELVET 0x5F4799FF
#define DEEP_VELVET 0x2F2055FF
#define OLD_GOLD 0x856438FF
#define GOLD 0xF2C85BFF
#define GLOW 0xBDF5E0FF
#define PALE_MOON 0xE6ECFFFF
#define STARLIGHT 0x9FB2EAFF
#define FIREFLY_GLOW 0xD8F56A20
#define FIREFLY_HEART 0xE8F56A48
#define FIREFLY_LIGHT 0xF6FFA8FF

/* These are for walls. */
#define HEDGE_TOP_GREEN 0x3F8F4AFF
#define HEDGE_LIGHT 0x55A058FF
#define APPLE 0xF0503CFF
#define RUBY 0xC22D55FF
#define WOOD_LIGHT 0xC99A62FF
#define JOINT 0x00000048
#define GLEAM 0xFFFFFF28

/* clang-format off */

/* ---- Small things on the ground ---- */

const Stroke TUFT[] = {
    {STROKE_LEAF, SHADOW, {-8, 60, -62, -30, 11}}, {STROKE_LEAF, SHADOW, {0, 60, 0, -70, 12}},
    {STROKE_LEAF, SHADOW, {8, 60, 62, -30, 11}}, {0}};

const Stroke CLOVER[] = {
    {STROKE_PETALS, LEAF, {0, 0, 80, 3, 34, 30}}, {0}};

const Stroke DAISY[] = {
    {STROKE_PETALS, WHITE, {0, 0, 96, 7, 20, 0}}, {STROKE_OVAL, YOLK, {0, 0, 28, 28}}, {0}};

const Stroke BLOSSOM[] = {
    {STROKE_PETALS, BLUSH, {0, 0, 92, 5, 32, 0}}, {STROKE_OVAL, PINK, {0, 0, 24, 24}}, {0}};

const Stroke POPPY[] = {
    {STROKE_PETALS, CORAL, {0, 0, 84, 4, 42, 0}}, {STROKE_OVAL, CREAM, {0, 0, 18, 18}}, {0}};

const Stroke VIOLET[] = {
    {STROKE_PETALS, LILAC, {0, 0, 88, 5, 30, 0}}, {STROKE_OVAL, CREAM, {0, 0, 22, 22}}, {0}};

const Stroke SPROUT[] = {
    {STROKE_LEAF, LEAF, {0, 30, -80, -35, 24}}, {STROKE_LEAF, LEAF, {0, 30, 75, -50, 26}},
    {STROKE_BOX, LEAF, {-6, 15, 12, 60, 6}}, {0}};

const Stroke FALLEN_LEAVES[] = {
    {STROKE_LEAF, ORANGE, {-80, 10, 10, -60, 24}}, {STROKE_LEAF, YOLK, {-10, 60, 80, 20, 22}}, {0}};

const Stroke WAVES[] = {
    {STROKE_ARC, FOAM, {-42, -34, 52, 35, 145, 13}}, {STROKE_ARC, FOAM, {42, -34, 52, 35, 145, 13}},
    {0}};

const Stroke SMALL_PAD[] = {
    {STROKE_PIE, PAD, {0, 0, 92, -65, 255}}, {0}};

const Stroke GRIT[] = {
    {STROKE_OVAL, SHADOW, {-45, 20, 20, 14}}, {STROKE_OVAL, SHADOW, {35, -35, 14, 11}},
    {STROKE_OVAL, SHADOW, {40, 48, 11, 9}}, {0}};

const Stroke CRACK[] = {
    {STROKE_LINE, SHADOW, {-70, -50, -15, -15, 0, 9}},
    {STROKE_LINE, SHADOW, {-15, -15, 0, 35, 0, 9}}, {STROKE_LINE, SHADOW, {0, 35, 55, 65, 0, 9}},
    {STROKE_LINE, SHADOW, {-15, -15, 45, -35, 0, 9}}, {0}};

const Stroke PAW_PRINTS[] = {
    {STROKE_OVAL, TAN, {-30, -30, 17, 42, -10}}, {STROKE_OVAL, TAN, {30, -30, 17, 42, 10}},
    {STROKE_OVAL, TAN, {-12, 42, 14, 16}}, {STROKE_OVAL, TAN, {14, 76, 14, 16}}, {0}};

const Stroke STARLET[] = {
    {STROKE_STAR, STARLIGHT, {0, 0, 90, 4, 24, 0}}, {0}};

/* ---- Props ---- */

const Stroke NIBBLED_LEAF[] = {
    {STROKE_LEAF, LEAF, {-62, 62, 68, -68, 46}}, {STROKE_LINE, LIME, {-68, 68, 40, -40, 0, 5}},
    {STROKE_LINE, LIME, {-28, 28, -30, -22, 0, 5}}, {STROKE_LINE, LIME, {-28, 28, 22, 30, 0, 5}},
    {STROKE_LINE, LIME, {4, -4, 2, -42, 0, 5}}, {STROKE_OVAL, VERGE, {52, 14, 17, 17}},
    {STROKE_OVAL, VERGE, {40, -4, 15, 15}}, {STROKE_OVAL, VERGE, {60, -18, 17, 17}},
    {STROKE_PETALS, WHITE, {-52, -42, 30, 5, 12, 0}}, {STROKE_OVAL, YOLK, {-52, -42, 8, 8}}, {0}};

const Stroke DAISIES[] = {
    {STROKE_LEAF, LEAF, {0, 10, -84, 46, 17}}, {STROKE_LEAF, LEAF, {0, 0, 74, -60, 17}},
    {STROKE_LEAF, LEAF, {0, 10, 6, 94, 15}}, {STROKE_PETALS, WHITE, {-20, -24, 62, 10, 10, 0}},
    {STROKE_PETALS, WHITE, {48, 38, 38, 8, 8, 10}}, {STROKE_OVAL, YOLK, {-20, -24, 18, 18}},
    {STROKE_OVAL, YOLK, {48, 38, 11, 11}}, {0}};

const Stroke WATER_LILY[] = {
    {STROKE_PIE, PAD, {0, 0, 92, 30, 362}}, {STROKE_PETALS, PINK, {-12, -8, 58, 8, 14, 0}},
    {STROKE_PETALS, BLUSH, {-12, -8, 38, 6, 11, 20}}, {STROKE_OVAL, YOLK, {-12, -8, 11, 11}}, {0}};

const Stroke TULIPS[] = {
    {STROKE_LEAF, LEAF, {0, 85, -66, 22, 13}}, {STROKE_LEAF, LEAF, {0, 85, 66, 22, 13}},
    {STROKE_LINE, LEAF, {0, 82, 0, -35, 0, 6}}, {STROKE_LINE, LEAF, {0, 82, -44, -12, 0, 6}},
    {STROKE_LINE, LEAF, {0, 82, 44, -12, 0, 6}}, {STROKE_LEAF, ROSE, {0, -28, -18, -86, 15}},
    {STROKE_LEAF, ROSE, {0, -28, 18, -86, 15}}, {STROKE_LEAF, YOLK, {-42, -4, -76, -46, 14}},
    {STROKE_LEAF, YOLK, {-42, -4, -46, -60, 14}}, {STROKE_LEAF, LILAC, {42, -4, 76, -46, 14}},
    {STROKE_LEAF, LILAC, {42, -4, 46, -60, 14}}, {0}};

const Stroke PUMPKIN[] = {
    {STROKE_PETALS, LEAF, {-52, -36, 36, 5, 15, 0}}, {STROKE_BOX, LEAF, {-6, -58, 13, 34, 5}},
    {STROKE_ARC, LEAF, {32, -44, 22, 170, 400, 5}}, {STROKE_OVAL, RUST, {-32, 16, 42, 48}},
    {STROKE_OVAL, RUST, {32, 16, 42, 48}}, {STROKE_OVAL, ORANGE, {-16, 17, 32, 50}},
    {STROKE_OVAL, ORANGE, {16, 17, 32, 50}}, {STROKE_OVAL, PEACH, {0, 17, 19, 50}}, {0}};

const Stroke DANDELION[] = {
    {STROKE_LEAF, LEAF, {-8, 88, -58, 48, 10}}, {STROKE_LEAF, LEAF, {-8, 88, 44, 52, 10}},
    {STROKE_ARC, LEAF, {150, 70, 160, 174, 212, 5}}, {STROKE_OVAL, FOAM, {12, -30, 50, 50}},
    {STROKE_RAYS, WHITE, {12, -30, 52, 14, 8, 4}}, {STROKE_RAYS, WHITE, {74, -46, 9, 6, 0, 4}},
    {STROKE_RAYS, WHITE, {-58, -52, 9, 6, 0, 4}}, {STROKE_OVAL, TAN, {12, -30, 8, 8}}, {0}};

const Stroke GRASSES[] = {
    {STROKE_LEAF, LEAF, {-10, 80, -78, -10, 8}}, {STROKE_LEAF, LEAF, {10, 80, 78, 4, 8}},
    {STROKE_LEAF, LEAF, {0, 80, 7, -60, 5}}, {STROKE_LEAF, LEAF, {0, 80, -52, -36, 5}},
    {STROKE_LEAF, LEAF, {0, 80, 56, -34, 5}}, {STROKE_LEAF, STRAW, {5, -38, 8, -96, 11}},
    {STROKE_LEAF, STRAW, {-44, -20, -66, -68, 10}}, {STROKE_LEAF, STRAW, {48, -18, 72, -64, 10}},
    {0}};

const Stroke CRICKET[] = {
    {STROKE_LINE, FERN, {-42, 16, -56, 48, 0, 4}}, {STROKE_LINE, FERN, {-18, 20, -24, 48, 0, 4}},
    {STROKE_LINE, FERN, {48, -42, 74, 48, 0, 4}}, {STROKE_LINE, FERN, {74, 48, 84, 48, 0, 4}},
    {STROKE_ARC, FERN, {-10, -28, 52, 180, 262, 4}},
    {STROKE_ARC, FERN, {-36, -34, 34, 150, 250, 4}}, {STROKE_LEAF, LEAF, {-52, 2, 84, 16, 21}},
    {STROKE_OVAL, LEAF, {-56, -6, 21, 23}}, {STROKE_LEAF, LIME, {-34, -8, 78, 2, 11}},
    {STROKE_LEAF, FERN, {2, 22, 52, -48, 10}}, {STROKE_OVAL, WHITE, {-62, -12, 8, 8}},
    {STROKE_OVAL, FERN, {-64, -12, 4, 4}}, {0}};

const Stroke SUCCULENT[] = {
    {STROKE_PETALS, SAGE, {0, 0, 92, 8, 22, 0}}, {STROKE_PETALS, MINT, {0, 0, 64, 6, 18, 15}},
    {STROKE_PETALS, BLUSH, {0, 0, 32, 5, 11, 0}}, {0}};

const Stroke RAKED_RINGS[] = {
    {STROKE_ARC, SHADOW, {0, 0, 96, 0, 360, 3}}, {STROKE_ARC, SHADOW, {0, 0, 74, 0, 360, 3}},
    {STROKE_ARC, SHADOW, {0, 0, 52, 0, 360, 3}}, {STROKE_ARC, SHADOW, {0, 0, 30, 0, 360, 3}},
    {STROKE_OVAL, SHADOW, {0, 0, 9, 9}}, {0}};

const Stroke CARROT[] = {
    {STROKE_LEAF, LEAF, {18, -18, 22, -92, 11}}, {STROKE_LEAF, LEAF, {18, -18, 68, -68, 11}},
    {STROKE_LEAF, LEAF, {18, -18, 92, -22, 11}},
    {STROKE_TRIANGLE, ORANGE, {-8, -26, 26, 8, -68, 68}}, {STROKE_OVAL, ORANGE, {9, -9, 24, 24}},
    {STROKE_LINE, PEACH, {-14, -8, -2, 4, 0, 4}}, {STROKE_LINE, PEACH, {-22, 34, -30, 26, 0, 4}},
    {0}};

const Stroke RABBIT[] = {
    {STROKE_OVAL, WHITE, {66, 42, 16, 16}}, {STROKE_OVAL, CREAM, {16, 34, 48, 40}},
    {STROKE_OVAL, CREAM, {-38, -4, 31, 26, -15}}, {STROKE_OVAL, CREAM, {-32, -52, 12, 38, 4}},
    {STROKE_OVAL, CREAM, {-6, -46, 12, 38, 28}}, {STROKE_OVAL, CREAM, {-22, 66, 26, 9}},
    {STROKE_OVAL, PINK, {-32, -52, 5, 26, 4}}, {STROKE_OVAL, PINK, {-6, -46, 5, 26, 28}},
    {STROKE_OVAL, PINK, {-67, 2, 5, 4}}, {STROKE_OVAL, CLAY, {-47, -9, 4, 5}},
    {STROKE_ARC, SAND, {26, 44, 25, 160, 320, 3}}, {0}};

const Stroke SUNDIAL[] = {
    {STROKE_OVAL, SAND, {0, 0, 98, 98}}, {STROKE_OVAL, CREAM, {0, 0, 88, 88}},
    {STROKE_RAYS, CLAY, {0, 0, 80, 12, 66, 4}}, {STROKE_STAR, BRASS, {0, 0, 52, 8, 24, 0}},
    {STROKE_TRIANGLE, CLAY, {-5, 6, 34, -62, 10, 4}}, {STROKE_OVAL, CLAY, {2, 4, 8, 8}}, {0}};

const Stroke LAVENDER[] = {
    {STROKE_LINE, SAGE, {0, 85, 0, -20, 0, 6}}, {STROKE_LINE, SAGE, {0, 85, -38, -8, 0, 6}},
    {STROKE_LINE, SAGE, {0, 85, 38, -8, 0, 6}}, {STROKE_LEAF, LILAC, {0, 0, 0, -95, 15}},
    {STROKE_LEAF, LILAC, {-32, 8, -64, -70, 14}}, {STROKE_LEAF, LILAC, {32, 8, 64, -70, 14}}, {0}};

const Stroke HILLS[] = {
    {STROKE_OVAL, CREAM, {40, -38, 22, 22}}, {STROKE_OVAL, WHITE, {-40, -56, 24, 8}},
    {STROKE_OVAL, WHITE, {-34, -63, 12, 9}}, {STROKE_PIE, PASTURE, {38, 34, 54, 180, 360}},
    {STROKE_PIE, LEAF, {-28, 34, 64, 180, 360}}, {STROKE_OVAL, WHITE, {-46, 4, 4, 4}},
    {STROKE_OVAL, WHITE, {-14, -8, 4, 4}}, {STROKE_OVAL, WHITE, {-12, 18, 4, 4}},
    {STROKE_OVAL, WHITE, {58, 12, 4, 4}}, {0}};

const Stroke CAMPIONS[] = {
    {STROKE_LEAF, LEAF, {0, 10, -84, 46, 17}}, {STROKE_LEAF, LEAF, {0, 0, 74, -60, 17}},
    {STROKE_LEAF, LEAF, {0, 10, 6, 94, 15}}, {STROKE_PETALS, PINK, {-22, -24, 52, 5, 21, 0}},
    {STROKE_PETALS, PINK, {46, 34, 38, 5, 15, 30}}, {STROKE_OVAL, CREAM, {-22, -24, 13, 13}},
    {STROKE_OVAL, CREAM, {46, 34, 9, 9}}, {0}};

const Stroke ROSETTE[] = {
    {STROKE_OVAL, CREAM, {0, 0, 96, 96}}, {STROKE_PETALS, SKY, {0, 0, 86, 4, 26, 45}},
    {STROKE_PETALS, PEACH, {0, 0, 76, 4, 11, 0}}, {STROKE_OVAL, CREAM, {0, 0, 18, 18}}, {0}};

const Stroke BOUGH[] = {
    {STROKE_LINE, TAN, {-80, 44, 66, -36, 0, 6}}, {STROKE_LINE, TAN, {-24, 14, 26, 48, 0, 6}},
    {STROKE_LEAF, LEAF, {-50, 28, -66, -34, 15}}, {STROKE_LEAF, LEAF, {42, -22, 94, 4, 14}},
    {STROKE_LEAF, LEAF, {-34, 20, -30, 76, 14}}, {STROKE_PETALS, BLUSH, {-6, -22, 36, 5, 13, 0}},
    {STROKE_PETALS, BLUSH, {56, -46, 26, 5, 10, 20}},
    {STROKE_PETALS, BLUSH, {34, 48, 30, 5, 11, 40}}, {STROKE_OVAL, ROSE, {-6, -22, 8, 8}},
    {STROKE_OVAL, ROSE, {56, -46, 6, 6}}, {STROKE_OVAL, ROSE, {34, 48, 7, 7}}, {0}};

const Stroke ROSES[] = {
    {STROKE_PETALS, LEAF, {0, 0, 94, 3, 24, 20}}, {STROKE_PETALS, ROSE, {0, 0, 62, 5, 27, 0}},
    {STROKE_OVAL, PINK, {0, 0, 36, 36}}, {STROKE_ARC, ROSE, {0, 0, 19, 20, 300, 7}}, {0}};

const Stroke GATE_KEY[] = {
    {STROKE_PETALS, LEAF, {0, 0, 96, 14, 7, 0}}, {STROKE_OVAL, CREAM, {0, 0, 76, 76}},
    {STROKE_ARC, BRASS, {-34, 0, 19, 0, 360, 10}}, {STROKE_LINE, BRASS, {-14, 0, 54, 0, 0, 10}},
    {STROKE_LINE, BRASS, {50, 0, 50, 22, 0, 10}}, {STROKE_LINE, BRASS, {30, 0, 30, 16, 0, 10}},
    {STROKE_PETALS, PINK, {0, -78, 16, 5, 7, 0}}, {STROKE_PETALS, PINK, {68, 39, 16, 5, 7, 0}},
    {STROKE_PETALS, PINK, {-68, 39, 16, 5, 7, 0}}, {0}};

const Stroke BEAN_POD[] = {
    {STROKE_LEAF, LEAF, {-84, 44, 84, -30, 28}}, {STROKE_ARC, LEAF, {60, -50, 20, 150, 410, 5}},
    {STROKE_OVAL, LIME, {-36, 23, 15, 15}}, {STROKE_OVAL, LIME, {0, 7, 17, 17}},
    {STROKE_OVAL, LIME, {36, -9, 15, 15}}, {0}};

const Stroke FERN_FROND[] = {
    {STROKE_LEAF, LEAF, {0, 70, -62, 44, 11}}, {STROKE_LEAF, LEAF, {0, 70, 62, 44, 11}},
    {STROKE_LEAF, LEAF, {0, 40, -60, 4, 11}}, {STROKE_LEAF, LEAF, {0, 40, 60, 4, 11}},
    {STROKE_LEAF, LEAF, {0, 8, -50, -32, 10}}, {STROKE_LEAF, LEAF, {0, 8, 50, -32, 10}},
    {STROKE_LEAF, LEAF, {0, -24, -32, -64, 9}}, {STROKE_LEAF, LEAF, {0, -24, 32, -64, 9}},
    {STROKE_LEAF, LEAF, {0, 94, 0, -94, 7}}, {0}};

const Stroke BROKEN_MOSAIC[] = {
    {STROKE_PIE, CREAM, {0, 0, 96, -20, 215}}, {STROKE_PIE, CREAM, {-2, -8, 86, 228, 305}},
    {STROKE_PETALS, PEACH, {0, 0, 72, 8, 10, 0}}, {0}};

const Stroke MOLEHILL[] = {
    {STROKE_OVAL, CLAY, {0, -16, 32, 42}}, {STROKE_PIE, TAN, {0, 62, 62, 180, 360}},
    {STROKE_OVAL, TAN, {-46, 48, 32, 15}}, {STROKE_OVAL, TAN, {46, 48, 32, 15}},
    {STROKE_OVAL, PINK, {0, -18, 10, 8}}, {STROKE_OVAL, PINK, {-30, 8, 14, 9, -20}},
    {STROKE_OVAL, PINK, {30, 8, 14, 9, 20}}, {STROKE_OVAL, CREAM, {-13, -34, 5, 4}},
    {STROKE_OVAL, CREAM, {13, -34, 5, 4}}, {0}};

const Stroke PANSIES[] = {
    {STROKE_PETALS, LEAF, {0, 0, 96, 5, 20, 10}}, {STROKE_PETALS, LILAC, {-34, -22, 48, 5, 20, 0}},
    {STROKE_PETALS, ROSE, {40, -14, 40, 5, 17, 20}}, {STROKE_PETALS, WHITE, {2, 42, 40, 5, 17, 50}},
    {STROKE_OVAL, YOLK, {-34, -22, 11, 11}}, {STROKE_OVAL, YOLK, {40, -14, 9, 9}},
    {STROKE_OVAL, YOLK, {2, 42, 9, 9}}, {0}};

const Stroke SUN[] = {
    {STROKE_STAR, PEACH, {0, 0, 98, 12, 58, 0}}, {STROKE_OVAL, CREAM, {0, 0, 54, 54}},
    {STROKE_ARC, PEACH, {0, 2, 28, 35, 145, 5}}, {STROKE_ARC, PEACH, {-20, -6, 9, 200, 340, 5}},
    {STROKE_ARC, PEACH, {20, -6, 9, 200, 340, 5}}, {0}};

const Stroke POPPIES[] = {
    {STROKE_LEAF, LEAF, {0, 88, -70, 40, 11}}, {STROKE_LEAF, LEAF, {0, 88, 64, 52, 11}},
    {STROKE_LEAF, LEAF, {0, 88, -28, -30, 4}}, {STROKE_LEAF, LEAF, {0, 88, 48, 0, 4}},
    {STROKE_PETALS, CORAL, {-28, -36, 46, 4, 23, 20}},
    {STROKE_PETALS, CORAL, {50, -2, 34, 4, 17, 50}}, {STROKE_OVAL, CREAM, {-28, -36, 10, 10}},
    {STROKE_OVAL, CREAM, {50, -2, 7, 7}}, {0}};

const Stroke TOADSTOOLS[] = {
    {STROKE_BOX, DUSK, {-36, -14, 24, 84, 11}}, {STROKE_BOX, DUSK, {40, 28, 16, 44, 8}},
    {STROKE_PIE, PLUM, {-24, -6, 62, 180, 360}}, {STROKE_PIE, PLUM, {48, 34, 36, 180, 360}},
    {STROKE_OVAL, GLOW, {-48, -26, 5, 5}}, {STROKE_OVAL, GLOW, {-18, -46, 4, 4}},
    {STROKE_OVAL, GLOW, {8, -22, 5, 5}}, {STROKE_OVAL, GLOW, {50, 16, 4, 4}}, {0}};

const Stroke MILL_WHEEL[] = {
    {STROKE_ARC, SPRAY, {0, 0, 94, 0, 360, 7}}, {STROKE_ARC, SPRAY, {0, 0, 68, 0, 360, 7}},
    {STROKE_RAYS, SPRAY, {0, 0, 92, 16, 70, 7}}, {STROKE_RAYS, SPRAY, {0, 0, 66, 4, 0, 7}},
    {STROKE_OVAL, SPRAY, {0, 0, 18, 18}}, {0}};

const Stroke CARP[] = {
    {STROKE_LEAF, PEACH, {-36, 0, -88, -34, 15}}, {STROKE_LEAF, PEACH, {-36, 0, -88, 34, 15}},
    {STROKE_LEAF, PEACH, {26, -20, -14, -50, 11}}, {STROKE_OVAL, ORANGE, {22, 0, 62, 32}},
    {STROKE_LEAF, PEACH, {26, 4, -6, 20, 8}}, {STROKE_OVAL, WHITE, {58, -8, 9, 9}},
    {STROKE_OVAL, CLAY, {60, -8, 4, 4}}, {0}};

const Stroke TOPIARY[] = {
    {STROKE_BOX, PEACH, {-20, 58, 40, 34, 7}}, {STROKE_BOX, TAN, {-4, -30, 8, 88, 0}},
    {STROKE_OVAL, LEAF, {0, 10, 42, 34}}, {STROKE_OVAL, LEAF, {0, -56, 30, 28}},
    {STROKE_OVAL, LIME, {-13, 0, 15, 10, -25}}, {STROKE_OVAL, LIME, {-9, -64, 11, 8, -25}}, {0}};

const Stroke MOON[] = {
    {STROKE_OVAL, HAZE, {0, 0, 98, 98}}, {STROKE_OVAL, MOONLIGHT, {0, 0, 76, 76}},
    {STROKE_OVAL, HAZE, {30, -16, 62, 62}}, {STROKE_ARC, PALE_MOON, {0, 0, 76, 30, 275, 2}},
    {STROKE_STAR, PALE_MOON, {36, -20, 13, 4, 4, 0}},
    {STROKE_STAR, PALE_MOON, {62, 14, 8, 4, 3, 0}}, {0}};

const Stroke MOONFLOWER[] = {
    {STROKE_PETALS, PINE, {0, 0, 96, 3, 22, 30}}, {STROKE_STAR, MOONLIGHT, {0, 0, 68, 5, 48, 0}},
    {STROKE_STAR, PALE_MOON, {0, 0, 24, 5, 6, 0}}, {0}};

const Stroke CROWN[] = {
    {STROKE_OVAL, DEEP_VELVET, {0, 0, 98, 98}}, {STROKE_ARC, OLD_GOLD, {0, 0, 94, 0, 360, 6}},
    {STROKE_TRIANGLE, OLD_GOLD, {-62, -30, 0, 36, -48, 36}},
    {STROKE_TRIANGLE, OLD_GOLD, {0, -54, 40, 36, -40, 36}},
    {STROKE_TRIANGLE, OLD_GOLD, {62, -30, 48, 36, 0, 36}},
    {STROKE_BOX, OLD_GOLD, {-48, 40, 96, 13, 4}}, {STROKE_OVAL, GOLD, {-62, -32, 5, 5}},
    {STROKE_OVAL, GOLD, {0, -56, 6, 6}}, {STROKE_OVAL, GOLD, {62, -32, 5, 5}},
    {STROKE_STAR, GOLD, {0, 10, 11, 2, 7, 90}}, {0}};

const Stroke JEWEL[] = {
    {STROKE_STAR, VELVET, {0, 0, 96, 4, 38, 0}}, {STROKE_STAR, OLD_GOLD, {0, 0, 34, 2, 34, 0}},
    {0}};

/* ---- The tops of walls, which are darker than anything on the ground ---- */

const Stroke HEDGE_TOP[] = {
    {STROKE_LEAF, HEDGE_LIGHT, {-60, -10, -20, -56, 14}},
    {STROKE_LEAF, HEDGE_LIGHT, {10, -30, 62, -44, 13}},
    {STROKE_LEAF, HEDGE_LIGHT, {-16, 8, 34, 34, 13}}, {0}};

const Stroke ROSE_HEDGE_TOP[] = {
    {STROKE_LEAF, HEDGE_LIGHT, {-62, 0, -30, -52, 13}},
    {STROKE_LEAF, HEDGE_LIGHT, {10, 30, 60, 10, 13}},
    {STROKE_PETALS, ROSE, {20, -30, 32, 5, 13, 0}}, {STROKE_PETALS, BLUSH, {-30, 26, 22, 5, 9, 0}},
    {0}};

const Stroke TREE_TOP[] = {
    {STROKE_BOX, WOOD_LIGHT, {-13, 30, 26, 58, 6}},
    {STROKE_PETALS, HEDGE_TOP_GREEN, {0, -16, 78, 7, 27, 12}},
    {STROKE_OVAL, HEDGE_LIGHT, {-14, -34, 44, 36, -20}}, {STROKE_OVAL, APPLE, {-42, 0, 15, 15}},
    {STROKE_OVAL, APPLE, {8, -52, 15, 15}}, {STROKE_OVAL, APPLE, {38, 6, 15, 15}}, {0}};

const Stroke POT_TOP[] = {
    {STROKE_PETALS, HEDGE_TOP_GREEN, {0, -8, 78, 6, 22, 0}},
    {STROKE_PETALS, ROSE, {-20, -26, 36, 5, 15, 0}}, {STROKE_PETALS, YOLK, {28, 14, 28, 5, 12, 0}},
    {STROKE_OVAL, CREAM, {-20, -26, 9, 9}}, {0}};

const Stroke BEAN_TOP[] = {
    {STROKE_BOX, WOOD_LIGHT, {-6, -84, 12, 150, 5}},
    {STROKE_LEAF, HEDGE_LIGHT, {0, -20, -66, -56, 19}},
    {STROKE_LEAF, HEDGE_LIGHT, {0, 8, 68, -26, 19}},
    {STROKE_LEAF, HEDGE_LIGHT, {0, 46, -64, 14, 19}}, {STROKE_OVAL, APPLE, {30, -56, 11, 11}},
    {STROKE_OVAL, APPLE, {34, 36, 11, 11}}, {0}};

const Stroke PLANK_TOP[] = {
    {STROKE_LINE, JOINT, {-72, -40, 72, -40, 0, 7}}, {STROKE_LINE, JOINT, {-72, 14, 72, 14, 0, 7}},
    {STROKE_OVAL, WOOD_LIGHT, {-56, -13, 7, 7}}, {STROKE_OVAL, WOOD_LIGHT, {56, -13, 7, 7}}, {0}};

const Stroke BRICK_TOP[] = {
    {STROKE_BOX, GLEAM, {-78, -72, 92, 54, 10}}, {STROKE_BOX, GLEAM, {24, -72, 54, 54, 10}},
    {STROKE_BOX, GLEAM, {-78, -8, 54, 54, 10}}, {STROKE_BOX, GLEAM, {-14, -8, 92, 54, 10}}, {0}};

const Stroke IVY[] = {
    {STROKE_PETALS, HEDGE_TOP_GREEN, {-22, -20, 46, 3, 20, -90}},
    {STROKE_PETALS, HEDGE_LIGHT, {30, 22, 36, 3, 16, -60}}, {0}};

const Stroke JEWEL_TOP[] = {
    {STROKE_STAR, GLEAM, {0, -12, 66, 2, 66, 90}}, {STROKE_STAR, RUBY, {0, -12, 36, 2, 36, 90}},
    {0}};

/* ---- The figures of the small animations ---- */

const Stroke PETAL[] = {
    {STROKE_LEAF, WHITE, {-80, 30, 0, -40, 26}}, {STROKE_LEAF, PINK, {10, 50, 80, 0, 22}}, {0}};

const Stroke LEAFLET[] = {
    {STROKE_LEAF, ORANGE, {-90, 0, 90, 0, 40}}, {0}};

const Stroke SEED[] = {
    {STROKE_RAYS, WHITE, {0, -25, 60, 7, 0, 10}}, {STROKE_LINE, WHITE, {0, -25, 0, 85, 0, 10}},
    {0}};

const Stroke RIPPLE[] = {
    {STROKE_ARC, WHITE, {0, 0, 92, 0, 360, 8}}, {STROKE_ARC, WHITE, {0, 0, 52, 0, 360, 8}}, {0}};

const Stroke GLINT[] = {
    {STROKE_STAR, WHITE, {0, 0, 95, 4, 22, 0}}, {0}};

const Stroke FIREFLY[] = {
    {STROKE_OVAL, FIREFLY_GLOW, {0, 0, 98, 98}}, {STROKE_OVAL, FIREFLY_HEART, {0, 0, 42, 42}},
    {STROKE_OVAL, FIREFLY_LIGHT, {0, 0, 20, 20}}, {0}};
/* clang-format on */
