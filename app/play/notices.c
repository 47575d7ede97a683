#include "app/play/notices.h"

#include "app/play/pages/pages.h"
#include "render3d/overlay/hud.h"

#include <string.h>

static const double notice_seconds = 2.2, seconds_per_letter = 0.045, fade_seconds = 0.4;

double notices_seconds_to_fade(const Play *play) {
    return play->viewer.notice_ends - fade_seconds - play->now;
}

/* For a known game's own screens. */
static char *way_to_start(const Play *play) {
    const Game *game = play_game(play);
    const bool loading_screen = game->spectrum.cpu.pc < ROM_SIZE; /* BASIC is still in charge */
    const bool any_key = loading_screen || game->ending;
    g_autofree char *start =
        g_strconcat(key_name(game->profile->start_key), " starts a game", nullptr);
    const char *with_pad = game->ending ? "A goes on" : "A starts a game, and Start is the menu";
    const char *text = play->pad_in_use ? with_pad : any_key ? "Press any letter" : start;
    if (play->saved_room >= 0) {
        return pages_add_rewind_hint(play, text);
    }
    /* A title may list the Spectrum's keys, which are not the ones to play with here. */
    g_autofree char *hint = pages_title_hint(play);
    return any_key || play->pad_in_use ? g_strdup(text) : g_strconcat(text, ".   ", hint, nullptr);
}

/* What is shown for as long as it holds, where there is no passing notice. */
static char *standing_notice(const Play *play) {
    const Game *game = play_game(play);
    if (menu_is_open(&play->menu)) {
        return nullptr;
    }
    if (play->flight.open) {
        return pages_flight_hint(play);
    }
    if (play_holds(play, ACTION_REWIND)) {
        return g_strdup("◀◀ Rewinding");
    }
    if (play_holds(play, ACTION_FAST_FORWARD)) {
        return g_strdup("▶▶ Fast-forward");
    }
    if (play->runner->script) {
        return g_strdup("Replay");
    }
    if (game->mode == GAME_PAUSED) {
        return g_strdup(play->pad_in_use ? "Paused. A goes on" : "Paused. Space goes on");
    }
    const bool waiting = game->profile && game->mode == GAME_ON_SCREEN && !game->starting;
    return waiting && !play->runner->helm.starting ? way_to_start(play) : nullptr;
}

static NoticePlace place_for(const Play *play) {
    const int *set = play->settings.values;
    if (menu_is_open(&play->menu) || play->flight.open || !set[SETTING_HUD] ||
        !viewer_shows_room(&play->settings, play_game(play))) {
        return NOTICE_AT_FOOT;
    }
    return set[SETTING_INSET] ? NOTICE_ABOVE_PANELS : NOTICE_BETWEEN_PANELS;
}

void notices_draw(Play *play, Overlay *overlay, int width, int height) {
    Viewer *viewer = &play->viewer;
    if (viewer->notice && isnan(viewer->notice_ends)) {
        viewer->notice_ends =
            play->now + notice_seconds + seconds_per_letter * (double)strlen(viewer->notice);
    }
    if (play->now >= viewer->notice_ends) {
        g_clear_pointer(&viewer->notice, g_free);
    }
    const bool passing = viewer->notice && !play->stirred;
    g_autofree char *text = passing ? g_strdup(viewer->notice) : standing_notice(play);
    if (text) {
        hud_draw_notice(overlay, width, height, text, place_for(play),
                        passing ? (float)fmin(1 + notices_seconds_to_fade(play) / fade_seconds, 1)
                                : 1);
    }
}
