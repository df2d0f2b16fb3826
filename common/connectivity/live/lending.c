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

#include <string.h>

/* common */
#include "improvement.h"
#include "player.h"

/* common/connectivity */
#include "connectivity/network/far_ends.h"
#include "connectivity/rules/connector_req.h"

#include "lending.h"

/* One player of a group */
struct account {
  const struct player *player;
  const struct far_end_rule *rule;
  struct int_vector
      reached; /* Sorted: the far ends that the cities reach */
  int own, use;
  int spare; /* Not yet lent */
};

#define SPECVEC_TAG account
#include "specvec.h"

/**********************************************************************//**
  How much of the connector's stock the player's units and buildings use.
**************************************************************************/
int lending_use(const struct player *pplayer,
                const struct connector *pconnector)
{
  int use = 0;

  unit_list_iterate(pplayer->units, punit) {
    use += reqs_demand(&unit_type_get(punit)->build_reqs, pconnector);
  } unit_list_iterate_end;

  improvement_iterate(pimprove) {
    int amount = reqs_demand(&pimprove->reqs, pconnector);

    if (amount > 0) {
      city_list_iterate(pplayer->cities, pcity) {
        use += city_has_building(pcity, pimprove) ? amount : 0;
      } city_list_iterate_end;
    }
  } improvement_iterate_end;

  return use;
}

/**********************************************************************//**
  Whether one player may borrow from another.
**************************************************************************/
static bool may_borrow(const struct connector *pconnector,
                       const struct player *borrower,
                       const struct player *lender)
{
  return connector_relation_between(borrower, lender)
         >= connector_least_holder(pconnector);
}

/**********************************************************************//**
  Add the player to a group, with all whose stocks can depend on each
  other's through that player.
**************************************************************************/
void lending_group(const struct player *pplayer,
                   const struct connector *pconnector, bv_player *group)
{
  BV_SET(*group, player_index(pplayer));
  if (connector_least_holder(pconnector) != CREL_SELF) {
    players_iterate(other) {
      if (!BV_ISSET(*group, player_index(other))
          && may_borrow(pconnector, pplayer, other)) {
        lending_group(other, pconnector, group);
      }
    } players_iterate_end;
  }
}

/**********************************************************************//**
  The account of a player who has lent nothing yet.
**************************************************************************/
static struct account open_account(struct network_set *nets,
                                   const struct player *pplayer,
                                   const struct connector *pconnector)
{
  const struct connector *way = connector_first_way(pconnector);
  struct network *net = network_get(nets, way, pplayer, UNITS_BLOCK);
  struct account account = { pplayer, network_rule(net),
                             .use = lending_use(pplayer, pconnector) };
  struct int_vector far_ends = { 0 };

  city_list_iterate(pplayer->cities, pcity) {
    struct far_question question = far_question_of(way, pcity);

    far_ends_answer(net, &question, 0, &far_ends);
    int_vector_iterate(&far_ends, tile) {
      int_vector_sorted_set(&account.reached, tile, TRUE);
    } int_vector_iterate_end;
  } city_list_iterate_end;
  int_vector_free(&far_ends);

  int_vector_iterate(&account.reached, tile) {
    account.own += far_end_owner(account.rule, tile) == pplayer
                       ? pconnector->yield
                       : 0;
  } int_vector_iterate_end;
  account.spare = MAX(account.own - account.use, 0);

  return account;
}

/**********************************************************************//**
  What the lender's far ends yield that the borrower reaches too.
**************************************************************************/
static int shared_yield(const struct account *borrower,
                        const struct account *lender,
                        const struct connector *pconnector)
{
  int yield = 0;

  int_vector_iterate(&borrower->reached, tile) {
    if (int_vector_sorted_has(&lender->reached, tile)
        && far_end_owner(lender->rule, tile) == lender->player) {
      yield += pconnector->yield;
    }
  } int_vector_iterate_end;

  return yield;
}

/**********************************************************************//**
  Let the borrower take what it lacks. Returns what there was to borrow.
**************************************************************************/
static int borrow(const struct account *borrower,
                  struct account_vector *accounts,
                  const struct connector *pconnector)
{
  int lack = MAX(borrower->use - borrower->own, 0), offered = 0;

  for (size_t i = 0; i < accounts->size; i++) {
    struct account *lender = &accounts->p[i];

    if (lender != borrower && lender->spare > 0
        && may_borrow(pconnector, borrower->player, lender->player)) {
      int shared = shared_yield(borrower, lender, pconnector);
      int offer = MIN(shared, lender->spare), taken = MIN(offer, lack);

      offered += offer;
      lender->spare -= taken;
      lack -= taken;
    }
  }

  return offered;
}

/**********************************************************************//**
  Report the stock and the use of each player in the player's group.
**************************************************************************/
void lending_settle(struct network_set *nets, const struct player *pplayer,
                    const struct connector *pconnector, stock_fn report)
{
  struct account_vector accounts = { 0 };
  bv_player group;

  BV_CLR_ALL(group);
  lending_group(pplayer, pconnector, &group);
  players_iterate(member) {
    if (BV_ISSET(group, player_index(member))) {
      account_vector_append(&accounts,
                            open_account(nets, member, pconnector));
    }
  } players_iterate_end;

  for (size_t i = 0; i < accounts.size; i++) {
    const struct account *account = &accounts.p[i];

    report(account->player, pconnector,
           account->own + borrow(account, &accounts, pconnector),
           account->use);
  }

  for (size_t i = 0; i < accounts.size; i++) {
    int_vector_free(&accounts.p[i].reached);
  }
  account_vector_free(&accounts);
}
