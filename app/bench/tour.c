#include "app/bench/tour.h"

#include "app/bench/quad.h"
#include "app/bench/timing.h"
#include "app/progress.h"
#include "hook/pilot.h"
#include "hook/rooms.h"
#include "hook/steering.h"
#include "render3d/director.h"

#include <string.h>

enum { MOST_FRAMES_PER_ROOM = 240, LEAST_FRAMES_PER_ROOM = 4, FRAMES_PER_TICK = 4 };
enum { TICKS_PER_HEADING = 6, FRAMES_PER_QUAD = 8 };

/* A slow machine gets fewer frames, a wider step of the orbit apart. */
static const double most_ms_per_room = 4000;

static int things_in(const Room *room) {
    int count = 0;
    for (int slot = 0; slot < SCENE_SLOTS; slot++) {
        count += room->objects[slot].graphic && room->objects[slot].role != ROLE_WALL;
    }
    return count;
}

static int fullest_first(const void *left, const void *right) {
    return things_in(right) - things_in(left);
}

Tour tour_plan(const Game *start, bool busiest) {
    g_autoptr(GArray) rooms = rooms_decode(start->profile, start->spectrum.memory);
    g_array_sort(rooms, fullest_first);
    Tour tour = {.start = start, .count = (int)MIN(rooms->len, TOUR_ROOMS)};
    for (int i = 0; i < tour.count; i++) {
        tour.rooms[i] = g_array_index(rooms, Room, busiest ? (guint)i : rooms->len - 1 - (guint)i);
    }
    return tour;
}

bool tour_enter(const Tour *tour, int index, Game *game) {
    *game = *tour->start;
    return index >= 0 && index < tour->count && pilot_send_to_room(game, &tour->rooms[index]) &&
           game_step(game, (Probes){});
}

double tour_emulated_mhz(const Game *start, double seconds) {
    g_autofree Game *game = g_memdup2(start, sizeof *game);
    const uint64_t tstates = (uint64_t)(seconds * TSTATES_PER_SECOND);
    const uint64_t end = spectrum_now(&game->spectrum) + tstates;
    const double began = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    while (game_run(game, end, (Probes){}) != GAME_DEADLINE) {
    }
    return (double)tstates / (seconds_on(CLOCK_THREAD_CPUTIME_ID) - began) / 1e6;
}

typedef struct {
    Game game;
    Scene before;
    Steering steering;
    Director director;
    Picture picture;
    Frame frame;
    int frames; /* in this room */
} Visit;

/* He walks on from the door, and then round in squares. */
static void walk(Visit *visit) {
    Game *game = &visit->game;
    const int tick = visit->frames / FRAMES_PER_TICK;
    if (game->scene.appeared && tick > 4 * TICKS_PER_HEADING && tick % TICKS_PER_HEADING == 0) {
        steering_tap_turn(&visit->steering, game, 1);
    }
    visit->before = game->scene;
    game->spectrum.keys =
        steering_keys(&visit->steering, game, (Held){.heading = HEADING_AHEAD, .firmly = true});
    pilot_step_keeping_lives(game, (Probes){});
}

static double time_frame(Visit *visit, float orbit) {
    const double began = seconds_on(CLOCK_MONOTONIC);
    Frame *frame = &visit->frame;
    if (visit->frames % FRAMES_PER_TICK == 0) {
        walk(visit);
    }
    memset(visit->game.scene.visited, 0xFF, VISITED_BYTES);
    frame->blend = (float)(visit->frames++ % FRAMES_PER_TICK + 1) / FRAMES_PER_TICK;
    frame->seconds += 1.0 / 60;
    view_orbit(&visit->director.view, orbit, 0);
    director_frame(&visit->director, frame, frame->seconds);
    picture_draw_room(&visit->picture, &visit->game, frame, true);
    return finish_ms(began);
}

static bool arrive(Visit *visit, const Tour *tour, int index) {
    visit->frames = 0;
    visit->steering = (Steering){};
    director_cut(&visit->director);
    return tour_enter(tour, index, &visit->game);
}

/* What is made once for a whole run, such as the shaders, belongs to the time that it takes to
 * start. So the first frames are not counted, and only say how many to draw. */
static int warm_up(Visit *visit) {
    double ms = 0;
    for (int i = 0; i < 2; i++) {
        ms = time_frame(visit, 0);
    }
    return (int)CLAMP(most_ms_per_room / ms, LEAST_FRAMES_PER_ROOM, MOST_FRAMES_PER_ROOM);
}

bool tour_time_frames(const Tour *tour, const Frame *like, FrameTimes *times) {
    g_autofree Visit *visit = g_new0(Visit, 1);
    visit->frame = *like;
    visit->frame.before = &visit->before;
    visit->frame.now = &visit->game.scene;
    visit->frame.aids.facing_marker = true;
    visit->director.view = like->view;
    g_auto(Quad) quad = quad_new();
    double frames[TOUR_ROOMS * MOST_FRAMES_PER_ROOM];
    double quads[TOUR_ROOMS * MOST_FRAMES_PER_ROOM];
    size_t frame_count = 0;
    size_t quad_count = 0;
    bool going = arrive(visit, tour, tour->count - 1);
    const int per_room = going ? warm_up(visit) : 0;
    for (int room = 0; going && room < tour->count; room++) {
        going = arrive(visit, tour, room);
        for (int i = 0; going && i < per_room; i++) {
            if (i % FRAMES_PER_QUAD == 0) {
                quads[quad_count++] = quad_time(&quad, like->width, like->height);
            }
            frames[frame_count++] = time_frame(visit, 360.0F / (float)per_room);
            progress_show("Timing frames", (float)frame_count / (float)(per_room * tour->count));
        }
    }
    progress_end();
    picture_clear(&visit->picture);
    if (going) {
        *times = (FrameTimes){
            frame_count, percentile(frames, frame_count, 50), percentile(frames, frame_count, 99),
            percentile(frames, frame_count, 100), percentile(quads, quad_count, 50)};
    }
    return going;
}
