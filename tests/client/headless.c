/***********************************************************************
 Freeciv - Copyright (C) 2026 - The freeciv-connectedvia contributors
   This program is free software; you can redistribute it and/or modify
   it under the terms of the GNU General Public License as published by
   the Free Software Foundation; either version 2, or (at your option)
   any later version.

   This program is distributed in the hope that it will be useful,
   but WITHOUT ANY WARRANTY; without even the implied warranty of
   MERCHANTABILITY or FITNESS FOR A PARTICULAR PURPOSE.  See the
   GNU General Public License for more details.
***********************************************************************/

#ifdef HAVE_CONFIG_H
#include <fc_config.h>
#endif

/* A stock client with no screen. It is linked against the unpatched client
 * code, governor included, and takes commands from standard input, with
 * tabs between their words. Each answer is a line "@result ...", any number
 * of lines "@message ...", and "@end". */

#include <stdio.h>
#include <sys/select.h>
#include <unistd.h>

/* utility */
#include "log.h"
#include "mem.h"
#include "shared.h"

/* common */
#include "city.h"
#include "combat.h"
#include "featured_text.h"
#include "game.h"
#include "map.h"
#include "movement.h"
#include "specialist.h"
#include "traderoutes.h"

/* client */
#include "citydlg_common.h"
#include "client_main.h"
#include "climisc.h"
#include "clinet.h"
#include "control.h"
#include "goto.h"
#include "gui_interface.h"
#include "helpdata.h"
#include "options.h"
#include "text.h"
#include "tilespec.h"

/* client/agents */
#include "cma_core.h"

/* client/include */
#include "chatline_g.h"
#include "dialogs_g.h"
#include "mapview_g.h"
#include "optiondlg_g.h"

#define MAX_WORDS 6

void setup_gui_funcs(void);

struct sprite {
  int width, height;
};

static struct {
  void (*callback)(void *);
  void *data;
} idle[1024];
static size_t idle_count;
static char panel[1024];

/**********************************************************************//**
  A sprite that has a size and no pixels.
**************************************************************************/
static struct sprite *create_blank(int width, int height,
                                   struct color *pcolor)
{
  struct sprite *sprite = fc_malloc(sizeof(*sprite));

  *sprite = (struct sprite){ width, height };

  return sprite;
}

/**********************************************************************//**
  A sheet large enough for any tileset.
**************************************************************************/
static struct sprite *load_blank(const char *filename, bool svgflag)
{
  return create_blank(4096, 4096, NULL);
}

/**********************************************************************//**
  A number's sprite.
**************************************************************************/
static struct sprite *load_blank_number(int number)
{
  return create_blank(1, 1, NULL);
}

/**********************************************************************//**
  A part of a blank sprite.
**************************************************************************/
static struct sprite *crop_blank(struct sprite *source, int x, int y,
                                 int width, int height, struct sprite *mask,
                                 int mask_x, int mask_y, float scale,
                                 bool smooth)
{
  return create_blank(width, height, NULL);
}

/**********************************************************************//**
  A sprite's size.
**************************************************************************/
static void measure(struct sprite *sprite, int *width, int *height)
{
  *width = sprite->width;
  *height = sprite->height;
}

/**********************************************************************//**
  Free a sprite.
**************************************************************************/
static void free_blank(struct sprite *sprite)
{
  free(sprite);
}

/**********************************************************************//**
  Any tileset will do.
**************************************************************************/
static bool supports(enum ts_type type)
{
  return TRUE;
}

/**********************************************************************//**
  Nothing is drawn, so nothing needs preparing.
**************************************************************************/
static void ignore_type(enum ts_type type)
{
}

/**********************************************************************//**
  In place of the stub's, which logs an error.
**************************************************************************/
void option_gui_update(struct option *poption)
{
}

/**********************************************************************//**
  Likewise.
**************************************************************************/
void option_gui_add(struct option *poption)
{
}

/**********************************************************************//**
  Likewise.
**************************************************************************/
void option_gui_remove(struct option *poption)
{
}

/**********************************************************************//**
  Likewise.
**************************************************************************/
void option_dialog_popdown(const struct option_set *poptset)
{
}

/**********************************************************************//**
  In place of the stub's, which crashes for a global observer.
**************************************************************************/
void update_info_label(void)
{
}

/**********************************************************************//**
  Keep what the unit panel would show.
**************************************************************************/
void update_unit_info_label(struct unit_list *punits)
{
  sz_strlcpy(panel, get_unit_info_label_text2(punits, 0));
}

/**********************************************************************//**
  Print the odds that the dialog would show, in halves of a percent.
**************************************************************************/
void popup_action_selection(struct unit *actor_unit,
                            struct city *target_city,
                            struct unit *target_unit,
                            struct tile *target_tile,
                            struct extra_type *target_extra,
                            const struct act_prob *act_probs)
{
  action_iterate(act) {
    if (action_prob_possible(act_probs[act])) {
      printf("@message %s: %d to %d\n", action_id_rule_name(act),
             act_probs[act].min, act_probs[act].max);
    }
  } action_iterate_end;
}

/**********************************************************************//**
  Put a call off until the command's end.
**************************************************************************/
static void add_idle(void (*callback)(void *), void *data)
{
  fc_assert_exit(idle_count < ARRAY_SIZE(idle));
  idle[idle_count].callback = callback;
  idle[idle_count++].data = data;
}

/**********************************************************************//**
  Print a message, with a mark for each city link and each bold span, and
  one if its links mark the map.
**************************************************************************/
static void print_message(const char *text,
                          const struct text_tag_list *tags, int conn_id)
{
  printf("@message %s", text);
  text_tag_list_iterate(tags, tag) {
    if (text_tag_type(tag) == TTT_LINK
        && text_tag_link_type(tag) == TLT_CITY) {
      printf(" <city>");
    } else if (text_tag_type(tag) == TTT_BOLD) {
      printf(" <bold>");
    }
  } text_tag_list_iterate_end;
  printf("%s\n", conn_id != -1 ? " <marking>" : "");
}

/**********************************************************************//**
  Take in all that the server has sent, and let the governor finish with
  it.
**************************************************************************/
static void synchronize(void)
{
  int request;

  do {
    request = send_packet_client_heartbeat(&client.conn);
    while (client.conn.used
           && client.conn.client.last_processed_request_id_seen < request) {
      fd_set ready;

      FD_ZERO(&ready);
      FD_SET(client.conn.sock, &ready);
      select(client.conn.sock + 1, &ready, NULL, NULL, NULL);
      input_from_server(client.conn.sock);
    }
    for (size_t i = 0; i < idle_count; i++) {
      idle[i].callback(idle[i].data);
    }
    idle_count = 0;
  } while (client.conn.used
           && client.conn.client.last_request_id_used != request);
}

/**********************************************************************//**
  Print a city's outputs as a JSON array.
**************************************************************************/
static void print_outputs(const char *key, const int *values)
{
  printf("\"%s\": [", key);
  output_type_iterate(output) {
    printf("%s%d", output > 0 ? ", " : "", values[output]);
  } output_type_iterate_end;
  printf("], ");
}

/**********************************************************************//**
  Print what the server sent of a city, and what the client makes of it
  itself.
**************************************************************************/
static void print_city(struct city *pcity)
{
  struct city sent = *pcity;

  printf("{\"id\": %d, \"governed\": %d, \"worklist\": %d, ", pcity->id,
         cma_is_city_under_agent(pcity, NULL),
         worklist_length(&pcity->worklist));
  printf("\"production\": \"%s\", ",
         universal_rule_name(&pcity->production));
  print_outputs("surplus", pcity->surplus);
  print_outputs("waste", pcity->waste);
  print_outputs("base", pcity->citizen_base);

  printf("\"routes\": {");
  trade_routes_iterate(pcity, proute) {
    printf("\"%d\": [%d, \"%s\"], ", proute->partner, proute->value,
           goods_name_translation(proute->goods));
  } trade_routes_iterate_end;
  printf("\"\": null}, \"buildings\": [");
  city_built_iterate(pcity, pimprove) {
    printf("\"%s%s\", ", improvement_name_translation(pimprove),
           is_improvement_redundant(pcity, pimprove) ? "*" : "");
  } city_built_iterate_end;
  printf("null], \"buildable\": [");
  improvement_iterate(pimprove) {
    if (can_city_build_improvement_now(pcity, pimprove)) {
      printf("\"%s\", ", improvement_rule_name(pimprove));
    }
  } improvement_iterate_end;
  unit_type_iterate(ptype) {
    if (can_city_build_unit_now(&wld.map, pcity, ptype)) {
      printf("\"%s\", ", utype_rule_name(ptype));
    }
  } unit_type_iterate_end;
  printf("null], ");

  city_refresh_from_main_map(&wld.map, pcity, NULL);
  print_outputs("computed", pcity->surplus);
  memcpy(pcity->surplus, sent.surplus, sizeof(sent.surplus));
  memcpy(pcity->waste, sent.waste, sizeof(sent.waste));
  printf("\"size\": %d}", city_size_get(pcity));
}

/**********************************************************************//**
  A building or a unit type. Of types that share the name, it is the one
  that the city's build list shows.
**************************************************************************/
static struct universal item_named(const struct city *pcity,
                                   const char *name)
{
  unit_type_iterate(ptype) {
    if (strcmp(utype_rule_name(ptype), name) == 0
        && can_city_build_unit_now(&wld.map, pcity, ptype)) {
      return (struct universal){ .kind = VUT_UTYPE, .value.utype = ptype };
    }
  } unit_type_iterate_end;

  return universal_by_rule_name(
      unit_type_by_rule_name(name) != NULL ? "UnitType" : "Building", name);
}

/**********************************************************************//**
  city|govern|buy CITY, change|queue CITY ITEM, task CITY X Y ROAD, hire CITY SPECIALIST. Returns FALSE if it is none of
  them.
**************************************************************************/
static bool run_city_command(char **words)
{
  struct city *pcity =
      words[1] != NULL ? game_city_by_name(words[1]) : NULL;

  if (pcity == NULL) {
    return FALSE;
  }
  if (strcmp(words[0], "city") == 0) {
    print_city(pcity);
  } else if (strcmp(words[0], "govern") == 0) {
    struct cm_parameter parameter;

    cm_init_parameter(&parameter);
    output_type_iterate(output) {
      parameter.minimal_surplus[output] = -20;
    } output_type_iterate_end;
    parameter.factor[O_TRADE] = 5;
    cma_put_city_under_agent(pcity, &parameter);
  } else if (strcmp(words[0], "change") == 0) {
    struct universal item = item_named(pcity, words[2]);

    city_change_production(pcity, &item);
  } else if (strcmp(words[0], "queue") == 0) {
    struct universal item = item_named(pcity, words[2]);
    struct worklist list = pcity->worklist;

    worklist_append(&list, &item);
    city_set_worklist(pcity, &list);
  } else if (strcmp(words[0], "buy") == 0) {
    city_buy_production(pcity);
  } else if (strcmp(words[0], "task") == 0) {
    send_packet_worker_task(
        &client.conn,
        &(struct packet_worker_task){
            pcity->id, native_pos_to_index(atoi(words[2]), atoi(words[3])),
            ACTIVITY_GEN_ROAD,
            extra_number(extra_type_by_rule_name(words[4])), 100 });
  } else if (strcmp(words[0], "hire") == 0) {
    specialist_type_iterate(type) {
      if (pcity->specialists[type] > 0) {
        city_change_specialist(
            pcity, type,
            specialist_number(specialist_by_rule_name(words[2])));
        break;
      }
    } specialist_type_iterate_end;
  } else {
    return FALSE;
  }

  return TRUE;
}

/**********************************************************************//**
  goto|step|odds UNIT X Y, connect UNIT X Y ROAD, act UNIT X Y ACTION [EXTRA], activity UNIT ACTIVITY
  EXTRA
**************************************************************************/
static bool run_unit_command(char **words)
{
  struct unit *punit =
      words[3] != NULL ? game_unit_by_number(atoi(words[1])) : NULL;
  struct tile *ptile;

  if (punit == NULL) {
    return FALSE;
  }
  ptile = native_pos_to_tile(&wld.map, atoi(words[2]), atoi(words[3]));
  if (strcmp(words[0], "goto") == 0) {
    printf("%s", send_goto_tile(punit, ptile) ? "sent" : "no path");
  } else if (strcmp(words[0], "step") == 0) {
    request_unit_non_action_move(punit, ptile);
  } else if (strcmp(words[0], "connect") == 0) {
    struct extra_type *road = extra_type_by_rule_name(words[4]);

    unit_focus_set(punit);
    request_unit_connect(ACTIVITY_GEN_ROAD, road);
    do_unit_connect(ptile, ACTIVITY_GEN_ROAD, road);
  } else if (strcmp(words[0], "odds") == 0) {
    dsend_packet_unit_get_actions(&client.conn, punit->id,
                                  IDENTITY_NUMBER_ZERO, tile_index(ptile),
                                  EXTRA_NONE, REQEST_PLAYER_INITIATED);
  } else if (strcmp(words[0], "activity") == 0) {
    request_new_unit_activity_targeted(
        punit, unit_activity_by_name(words[2], fc_strcasecmp),
        extra_type_by_rule_name(words[3]));
  } else if (strcmp(words[0], "act") == 0) {
    const struct action *paction = action_by_rule_name(words[4]);

    request_do_action(
        action_number(paction), punit->id,
        action_get_target_kind(paction) == ATK_CITY ? tile_city(ptile)->id
                                                    : tile_index(ptile),
        words[5] != NULL ? extra_number(extra_type_by_rule_name(words[5]))
                         : NO_TARGET,
        "");
  } else {
    return FALSE;
  }

  return TRUE;
}

/**********************************************************************//**
  Print the help of a building, an extra, a unit type or a class, or
  without a name that of the ruleset.
**************************************************************************/
static void print_help(const char *name)
{
  static char help[64000];

  help[0] = '\0';
  if (name == NULL) {
    sz_strlcpy(help, game.ruleset_description != NULL
                         ? game.ruleset_description
                         : "");
  } else if (improvement_by_rule_name(name) != NULL) {
    helptext_building(help, sizeof(help), client_player(), NULL,
                      improvement_by_rule_name(name));
    cat_snprintf(help, sizeof(help), "<%s>",
                 improvement_by_rule_name(name)->graphic_str);
  } else if (unit_class_by_rule_name(name) != NULL) {
    helptext_unitclass(unit_class_by_rule_name(name), help, sizeof(help));
  } else if (unit_type_by_rule_name(name) != NULL) {
    helptext_unit(help, sizeof(help), client_player(), "",
                  unit_type_by_rule_name(name), FALSE);
  } else {
    helptext_extra(help, sizeof(help), client_player(), "",
                   extra_type_by_rule_name(name));
  }
  printf("%s", help);
}

/**********************************************************************//**
  Print the unit's moves and healing as the client works them out, and the
  work that its menus offer.
**************************************************************************/
static void print_figures(const struct unit *punit)
{
  printf("moves %d, heals %d, offers", unit_move_rate(punit),
         hp_gain_coord(punit));
  for (int activity = 0; activity < ACTIVITY_LAST; activity++) {
    extra_type_iterate(pextra) {
      if (activity_requires_target(activity)
          && can_unit_do_activity_targeted(&wld.map, punit, activity,
                                           pextra)) {
        printf(" %s:%s", unit_activity_name(activity),
               extra_rule_name(pextra));
      }
    } extra_type_iterate_end;
  }
}

/**********************************************************************//**
  help [NAME], labels, tile X Y, focus|figures UNIT, panel, wonders PLAYER,
  edit 0|1.
  Returns FALSE if it is none of them.
**************************************************************************/
static bool run_view_command(char **words)
{
  if (strcmp(words[0], "help") == 0) {
    print_help(words[1]);
  } else if (strcmp(words[0], "labels") == 0) {
    whole_map_iterate(&wld.map, ptile) {
      if (ptile->label != NULL) {
        printf("%d\t%d\t%s\n", index_to_native_pos_x(tile_index(ptile)),
               index_to_native_pos_y(tile_index(ptile)), ptile->label);
      }
    } whole_map_iterate_end;
  } else if (strcmp(words[0], "tile") == 0) {
    printf("%s",
           tile_get_info_text(
               native_pos_to_tile(&wld.map, atoi(words[1]), atoi(words[2])),
               TRUE, 0));
  } else if (strcmp(words[0], "focus") == 0) {
    unit_focus_set(game_unit_by_number(atoi(words[1])));
  } else if (strcmp(words[0], "chance") == 0) {
    printf("%.3f",
           unit_win_chance(&wld.map, game_unit_by_number(atoi(words[1])),
                           game_unit_by_number(atoi(words[2])), NULL));
  } else if (strcmp(words[0], "figures") == 0) {
    print_figures(game_unit_by_number(atoi(words[1])));
  } else if (strcmp(words[0], "wonders") == 0) {
    improvement_iterate(pimprove) {
      if (is_wonder(pimprove)
          && wonder_is_built(player_by_name(words[1]), pimprove)) {
        printf("%s;", improvement_rule_name(pimprove));
      }
    } improvement_iterate_end;
  } else if (strcmp(words[0], "panel") == 0) {
    printf("%s", panel);
  } else if (strcmp(words[0], "edit") == 0) {
    dsend_packet_edit_mode(&client.conn, atoi(words[1]) != 0);
  } else {
    return FALSE;
  }

  return TRUE;
}

/**********************************************************************//**
  Upgrade the unit as the menu does, and print the text of the dialog.
**************************************************************************/
static void upgrade(struct unit *punit)
{
  char text[MAX_LEN_MSG];

  if (unit_upgrade_info(&wld.map, punit, text, sizeof(text)) == UU_OK) {
    request_unit_upgrade(punit);
  }
  printf("%s", text);
}

/**********************************************************************//**
  sync, endturn, chat TEXT, native CLASS X Y, orders|upgrade UNIT,
  upgradeall TYPE, place EXTRA X Y, and the above
**************************************************************************/
static void run_command(char **words)
{
  if (strcmp(words[0], "endturn") == 0) {
    send_turn_done();
  } else if (strcmp(words[0], "chat") == 0) {
    send_chat(words[1]);
  } else if (strcmp(words[0], "native") == 0) {
    printf("%d", is_native_tile_to_class(
                     unit_class_by_rule_name(words[1]),
                     native_pos_to_tile(&wld.map, atoi(words[2]),
                                        atoi(words[3]))));
  } else if (strcmp(words[0], "orders") == 0) {
    const struct unit *punit = game_unit_by_number(atoi(words[1]));

    for (int i = 0; punit->has_orders && i < punit->orders.length; i++) {
      printf("%s ", dir_get_name(punit->orders.list[i].dir));
    }
  } else if (strcmp(words[0], "upgrade") == 0) {
    upgrade(game_unit_by_number(atoi(words[1])));
  } else if (strcmp(words[0], "upgradeall") == 0) {
    dsend_packet_unit_type_upgrade(
        &client.conn, utype_number(unit_type_by_rule_name(words[1])));
  } else if (strcmp(words[0], "place") == 0) {
    dsend_packet_player_place_infra(
        &client.conn, native_pos_to_index(atoi(words[2]), atoi(words[3])),
        extra_number(extra_type_by_rule_name(words[1])));
  } else if (strcmp(words[0], "sync") != 0 && !run_city_command(words)
             && !run_unit_command(words) && !run_view_command(words)) {
    printf("unknown");
  }
}

/**********************************************************************//**
  Connect, and obey standard input.
**************************************************************************/
static int main_loop(int argc, char *argv[])
{
  char line[1024];

  for (int event = 0; event < E_COUNT; event++) {
    messages_where[event] = MW_OUTPUT;
  }
  gui_options.save_options_on_exit = FALSE;
  tileset_init(tileset);
  tileset_load_tiles(tileset);
  set_client_state(C_S_DISCONNECTED);
  if (connect_to_server(user_name, server_host, server_port, line,
                        sizeof(line))
      != 0) {
    log_fatal("%s", line);
    return EXIT_FAILURE;
  }
  while (client.conn.used && !client.conn.established) {
    input_from_server(client.conn.sock);
    fc_usleep(1000);
  }

  while (fgets(line, sizeof(line), stdin) != NULL
         && strcmp(line, "quit\n") != 0 && client.conn.used) {
    char *words[MAX_WORDS] = { strtok(line, "\t\n") };

    for (int i = 1; i < MAX_WORDS; i++) {
      words[i] = strtok(NULL, "\t\n");
    }
    synchronize();
    printf("@result ");
    run_command(words);
    printf("\n");
    synchronize();
    printf("@end\n");
    fflush(stdout);
  }
  start_quitting();

  return EXIT_SUCCESS;
}

/**********************************************************************//**
  Run the stub client with these few of its functions filled in.
**************************************************************************/
int main(int argc, char **argv)
{
  struct gui_funcs *funcs = get_gui_funcs();

  setup_gui_funcs();
  funcs->ui_main = main_loop;
  funcs->real_output_window_append = print_message;
  funcs->is_view_supported = supports;
  funcs->tileset_type_set = ignore_type;
  funcs->load_gfxfile = load_blank;
  funcs->load_gfxnumber = load_blank_number;
  funcs->create_sprite = create_blank;
  funcs->crop_sprite = crop_blank;
  funcs->get_sprite_dimensions = measure;
  funcs->free_sprite = free_blank;
  funcs->add_idle_callback = add_idle;

  return client_main(argc, argv, FALSE);
}
