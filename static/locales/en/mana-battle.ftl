battle-title = Empires & Puzzles: mana in battle
battle-chart = Chart
battle-chart-bar = Mana bar
battle-chart-chance = Chance to be ready

## Controls

battle-hero = Troop, talent, costume, family
battle-slayers = Slayers in the team
battle-tiles = Tiles each turn
    .input = { tiles } each turn
battle-later-tiles = Tiles in each later turn
    .input = then { tiles } each turn
battle-length = Turns in all
battle-turn = Turn { $number }
    .add = Set turn { $number } tile by tile
    .input = tiles by turn
tile-hit = Hit
tile-ghost = Ghost
    .help = A ghost tile goes into an empty lane and gives double. Press a tile to change its kind.
    .toggle = Tile { $number } is a ghost
    .log = Ghost tile, ×2
    .input = { $count } { $count ->
        [one] ghost
       *[other] ghosts
    }
tile-remove = Take back the last tile
battle-more = Starting mana and casting
battle-start = Starting mana
    .help = Of one full charge.
    .input = starts at { $start } mana
battle-cast = Which cast
    .which = Cast { $number }
    .input = cast { $number }
battle-cast-at = Cast at
    .last = the last charge
    .input = casts at { $charge }
battle-fractions = Exact fractions
battle-full-log = Show a long log to its end
luck = Luck
    .unproven = There are too many ways for this battle to go, so the one shown may not be the best or the worst. The chances cover them all.
luck-likely = Usual
    .note = The bar, the casts and the log show a battle in which whatever has a chance of 50% or more happens. The chances cover every battle.
luck-good = Good
    .note = The bar, the casts and the log show a battle in which the hero is ready as soon as they can be. The chances cover every battle.
luck-bad = Bad
    .note = The bar, the casts and the log show a battle in which the hero is ready as late as they can be. The chances cover every battle.

## Events

event-add = Add an event
    .ally = Your side
    .enemy = The enemy
event-buff = Generation buff
    .help = Adds to the bonus for some turns. Usually +24%.
event-regeneration = Mana each turn
    .help = Paid at the end of each turn. Usually 30 to 80 points.
event-gain = Mana from an ally
    .help = Points or a share of the bar, at once.
event-protection = Protection from mana cuts
    .help = Cancels cuts while it lasts.
event-cast = Early cast
    .help = The hero casts with whatever charge is full.
event-magic = Magic family: an ally casts
    .help = A 50, 75 or 100% chance of a +5% stack on one of your heroes at random. Stacks add up, to ten.
event-magic-own = Magic family: this hero casts
    .help = The same chance after each of this hero's own casts, from this turn on.
event-titan-hunter = Titan Hunter family
    .help = The hero starts with 10, 15 or 20% of the bar.
event-titan-hunter-titan = Titan Hunter family, against a titan
    .help = The hero starts with 40, 60 or 100% of the bar.
event-aether-boost = Aether power: Mana Boost
    .help = 30 mana a turn for the first six turns of a wave.
event-aether-generation = Aether power: Mana Generation
    .help = +5% for the first six turns of a wave. Critlab assumes that it adds to a buff.
event-ailment = Generation ailment
    .help = Lowers generation, usually by 24, 34, 44, 54 or 64%.
event-cut = Mana cut
    .help = Takes a share of the bar.
event-block = Mana block
    .help = No mana at all while it lasts.
event-ferant = Ferant's counterattack
    .help = The attacker loses 10%. Add one for each counterattack.
event-ferant-costume = Costumed Ferant's counterattack
    .help = The attacker loses 5%. Add one for each counterattack.
event-hinder = Hinder Mana
    .help = 80% less mana from specials and effects. Tiles are untouched.
event-styx = Styx family
    .help = When one of them casts: a 40, 60 or 80% chance of −30% generation.
event-moths = Moth family
    .help = Each turn, −30% generation on one of your heroes at random.
event-turn = On turn
event-size = Amount
event-percent = By, %
event-turns = Lasts, turns
    .for = for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
event-members = In the family
event-chance = Chance, %
    .input = { $terms }, with a { $chance }% chance
event-random = It lands on one of { $heroes } heroes at random, so less often on this one.
event-every = Repeat, turns
event-fields = Turn 0 is before the battle. A repeat of 0 means once.
event-idle = Does nothing here.
    .after-the-end = Does nothing: the battle is over by that turn.
    .after-the-last-tiles = Does nothing: it lands after the last turn's tiles.
    .no-chance = Does nothing: its chance is 0%.
    .no-amount = Does nothing: its amount is 0.
    .no-cuts = Does nothing: there is no mana cut to stop.
    .no-gains = Does nothing: the hero gets mana only from tiles.
    .replaced = Does nothing: a later event replaces it on the same turn.
event-summary = Turn { $turn }: { $terms }
    .from = From turn { $turn }: { $terms }
    .repeated = From turn { $turn }, every { $every ->
        [one] turn
       *[other] { $every } turns
    }: { $terms }
unit = Of
unit-share = % of bar
    .of = { $size } of the bar
unit-points = points
    .of = { $size } mana

## Assumptions. Each `off` is the default.

assume = Unsettled rules
    .help = No source settles these. Tick one if your game behaves that way.
    .usual = the usual assumptions
assume-events-first = A turn's events come before its tiles
    .off = A turn is its tiles, the hero's cast, the events, and then mana each turn, stacks and durations
assume-landing-counts = The turn on which an effect lands counts in its duration
    .off = An effect covers the tiles of as many turns as it lasts
assume-stacking = Buffs add to one another, and so do ailments
    .off = A new buff replaces the old one, and an ailment likewise
assume-scaled-gains = Generation scales direct gains too
    .off = Bonuses do not scale direct gains
assume-whole-bar = A share of the bar is of all its charges
    .off = A share of the bar is of one charge
assume-rounded = A tile's mana is rounded down
    .off = A tile's mana is not rounded
assume-keep-rest = A cast spends only its charges, and spare mana stays
    .off = Mana past the last charge is lost, and a cast empties the bar
assume-slow-turns = A Dancer's slow turns after a cast
assume-heroes = Your living heroes, among whom Moths and Magic pick
battle-assumptions = The hero attacks, stays alive and is never cleansed. Critlab has not tested these rules in the game.

## The answer

battle-ready = { $cast } is ready on turn { $turn }.
    .tiles = { $cast } is ready on turn { $turn }, and takes { tiles }.
battle-earliest = { $cast } has a { $chance } chance to be ready by turn { $turn }
battle-by = { $chance } by turn { $turn }
    .certain = and is certain by turn { $turn }
battle-never = { $cast } is never ready while generation is zero: { $reason }.
    .no-tiles = { $cast } is never ready: the hero gets no tiles.
battle-not-yet = { $cast } is not ready by turn { $turns }. Add turns or tiles.
    .filled = { $cast } is not ready by turn { $turns }: the bar is then at { $share }, after { $casts } { $casts ->
        [one] cast
       *[other] casts
    }.
battle-casts = Casts
    .detail = in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
battle-replaced = On turn { $turn }, { $new } replaces the stronger { $old }: such effects do not add up.
axis-turn = Turn
axis-mana = Mana
axis-ready-chance = Chance that the cast is ready
battle-full-bar = Full bar
battle-ready-by = By this turn
battle-ready-on = First on this turn
battle-key = A ring marks a full charge and a dot a cast.
    .certain = Nothing in this battle is left to chance. Slayers, Styx, Moths and events with a chance would change that.
    .hindered = Turns with an orange strip are slowed or blocked.
battle-explain = A tile gives 100 × (1 + bonus + buffs − ailments + the charge's own modifier), never less than 0, and a ghost tile twice that. Tiles are priced one at a time, so their order matters where charges fill at different rates. The log has each tile's terms.
battle-explain-chance = Nothing is sampled. Every way in which the battle can go is followed with its exact chance, and ways that lead to the same mana and effects are merged. A battle has at most 60 turns and 20 events.

## The log

log = Log
    .cut = Log: the first { $shown } of { $all } lines
log-change = What happens
log-gain = Change
log-start = Start
log-end = End
log-full = the bar is full, and the rest is lost
log-charged = charged { $number }/{ $charges }
log-cast = The hero casts
    .charge = The hero casts at charge { $number }
log-no-charge = No charge is full, so there is no cast
log-against = countered by { $name }
log-replaced = { $name } is replaced
log-ended = { $name } ends
log-missed = { $name } does not happen
    .random = { $name }: not on this hero
log-stack = The family adds stack { $stacks }
log-no-stack = The family adds no stack
log-slowed = The Dancer slows for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
log-recovered = The Dancer is back to speed
rate-base = base 100%
rate-standing = bonus
rate-stage = charge
rate-buffs = buff
rate-ailments = ailment
rate-stacks = stacks
rate-slow = after a cast
rate-blocked = mana is blocked

example-dancer-second-cast = A Dancer's second cast
example-lone-slayer = A lone Slayer
example-battle-ailment = Average under −34%
example-styx-hits-first = Styx: hits first
example-styx-ghosts-first = Styx: ghosts first
example-long-battle = 30 turns against Styx and Moths
