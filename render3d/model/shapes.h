/* The primitives that models are made of, each about the origin. docs/models.md describes them. */
#pragma once

#include "render3d/model/solid.h"
#include "render3d/quality.h"

enum { SHAPE_MAX_NUMBERS = 96, SHAPE_MAX_SIDES = 48 };

typedef struct {
    float numbers[SHAPE_MAX_NUMBERS];
    int count;
    float sides; /* round the axis; 0 to choose by size */
    float bevel;
    float curved; /* not 0 if a lathe or a tube sweeps through its points */
    Quality quality;
} ShapeSpec;

typedef struct {
    const char *name;
    const char *usage;
    int fixed, group, least_groups; /* it takes `fixed` numbers, then groups of `group` */
    bool soft;                      /* smoothed however few its sides */
    void (*build)(Solid *solid, const ShapeSpec *spec);
} Shape;

/* nullptr if there is none. */
const Shape *shape_named(const char *name);

bool shape_takes(const Shape *shape, int count);

/* What is wrong with its numbers, such as "a negative radius"; nullptr if nothing is. */
const char *shape_fault(const Shape *shape, const ShapeSpec *spec);
