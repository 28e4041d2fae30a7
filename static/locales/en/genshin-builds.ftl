builds-tab = Analysis
builds-tab-compare = Compare
    .title = Genshin Impact: builds side by side
builds-tab-formula = Formula
    .title = Genshin Impact: where the damage comes from
builds-tab-worth = Next stat
    .title = Genshin Impact: what a stat is worth now
builds-tab-ranking = Ranking
    .title = Genshin Impact: weapons and main stats, ranked

## Controls

build = Build { $number }
build-duplicate = Duplicate this build
    .open = Compare with a copy
build-remove = Remove this build
build-name = Name
builds-together = Change all builds together
build-way = Start from
build-way-totals = My stats
build-way-generic = Generic
build-way-real = Character
build-typed = Your stats
    .help = Type what the game's details screen shows. The DMG bonus is that of your hit's element.
build-generic = Generic character
build-character = Character
    .more = Element, level, base stats
    .pick = Choose a character
    .kit = With passives and constellations
    .plain = Base stats and multipliers only
    .own = In my inventory
    .sample = In the sample inventory
    .afresh = Start this character afresh
build-base-atk = Character's base ATK
build-base-hp = Base HP
build-base-def = Base DEF
build-element = Element
build-level = Level
    .fact = level { $level }
build-ascended = Ascended at this level
    .not = { $level }, not ascended
build-constellation = Constellation
build-talents = Talent levels before constellations.
    .fact = talents { $levels }
build-effects = Effects: { $name }
    .none = None
    .off = effects off
build-weapon = Weapon
    .pick = Choose a weapon
weapon-generic = Generic weapon
    .with = { $stat } weapon
    .about = Any base ATK and secondary stat
weapon-level = Weapon level
    .fact = weapon level { $level }
weapon-ascended = Weapon ascended at this level
weapon-refinement = Refinement
weapon-atk = Weapon's ATK
weapon-stat = Secondary stat
weapon-value = How much
weapon-kind = Weapon type
build-artifacts = Artifacts
build-add-set = Add a set
set-pieces = Pieces
set-pieces-2 = 2 pieces
set-pieces-4 = 4 pieces
build-substats = Substats
substats-none = None
    .fact = no substats
substats-rolls = Rolls that I set
    .fact = rolls set by hand
    .help = A roll is one average upgrade of a substat on a 5★ artifact.
substats-budget = Best spread of rolls
    .fact = own roll budget
    .help = A roll is one average upgrade of a substat. The community's standard, KQMS, gives each substat 2 and places 20 more.
    .own = { $free } free rolls, { $each } fixed in each stat, at most { $cap } in one and { $penalty } fewer for a main stat
substats-values = Totals from my artifacts
    .fact = typed substats
budget-free = Free rolls
budget-each = Fixed rolls in each
budget-cap = Cap for one stat
budget-penalty = Cap lost to a main stat
build-min-er = Energy Recharge needed
    .fact = ER ≥ { $er }
build-more = Main stat values and rolls
    .values = Main stats are those of 5★ +20 unless you type another value.
    .usual = the usual ones for 5★ +20
build-buffs = Buffs
build-add-team = Add a team buff
build-add-bonus = Add your own bonus
bonus-stat = Stat
bonus-value = Amount
bonus-more = When it applies
    .always = to every hit
bonus-kind = Kind of hit
bonus-element = Element
bonus-any = Any
bonus-of = As a % of
bonus-fixed = A fixed amount
bonus-above = Above
bonus-cap = At most
build-rotation = Hit or rotation
    .usual = Back to the usual rotation
    .lines = Edit the { $count } { $count ->
        [one] hit
       *[other] hits
    }
    .standard = usual rotation
    .own = your rotation
action-add = Add a hit
    .custom = A hit with your own multiplier
    .reactions = Reactions
action-only = Count one hit only
action-hit = Hit
action-count = Times
action-multiplier = Talent, %
action-scaling = Of
action-reaction = Reaction
action-none = None
action-own = As usual
enemy = Enemy
    .fact = enemy level { $level }, { $res } RES
    .settings = level { $level }, { $res } RES
enemy-level = Enemy's level
enemy-res = Enemy's resistance

## Compare

axis-build = Build
axis-average-damage = Average damage
builds-verdict = Take “{ $name }”: { $damage } damage on average, { $lead } more than “{ $rival }”.
    .unlike = These builds use different hits, so they do not compare: “{ $name }” deals { $damage }, “{ $rival }” { $other }.
builds-verdict-one = { $name }: { $damage } damage on average.
builds-verdict-alone = Take “{ $name }”: { $damage } damage on average. No other build deals any.
builds-verdict-level = Take either: “{ $name }” and “{ $rival }” both deal { $damage } on average.
builds-no-damage = This deals no damage. Check the hits, their counts and their multipliers.
builds-damage-table = Damage
builds-stats-table = Stats, with effects
builds-mains = Sands / goblet / circlet
damage-average = Average
damage-non-crit = Non-crit
damage-crit = Crit
    .share = { $share } of hits
damage-total = In all
damage-gain = Gain from gear
    .detail = over { $damage } with base stats, flower and plume
substat-rolls = { $rolls } { $rolls ->
        [one] roll
       *[other] rolls
    }
    .flat = { $rolls } + { $flat } flat
builds-short-of-er = { $name } cannot reach { $wanted } ER, and is shown with the most that it can have, { $most }.
builds-idle-reaction = { $element } hits cannot cause { $reaction }, so they are counted without it.
builds-locked-hit = “{ $hit }” needs constellation { $constellation }, and is not counted.

## Formula

formula-line = Hit to explain
    .fact = Hit { $number }: { $hit }
formula-verdict = { $hit } deals { $damage } on average. Gear, buffs and crits add { $gain }.
formula-rotation = The rotation: { $damage } in all
axis-factor = Factor
axis-running-damage = Damage after each factor
factor-talent = Talent
factor-reaction-base = Reaction's base damage
factor-bonus = DMG bonus
factor-crit = Crit
factor-defence = Enemy's DEF
factor-resistance = Resistance
factor-reaction = Reaction
source-base = { $origin }: base
source-term = Of { $stat } ({ $total })
source-added = The reaction adds to each strike
source-mastery = { $em } Elemental Mastery
source-strength = The reaction's multiplier
source-levels = Your level and the enemy's
source-converted = from { $stat }
source-ascension = Ascension
source-free = Your own bonus
    .named = Your own: { $stat }

## Stat worth

worth-step = One more
worth-step-roll = Substat roll
    .axis = Rolls added, one after another
    .verdict = { $name }: roll { $stat } next, for { $gain } damage.
worth-step-main = Main stat
    .axis = Main stats added, one after another
    .verdict = { $name }: the best main stat to add is { $stat }, for { $gain } damage.
worth-next = Then comes { $stat }, at { $gain }.
worth-nothing = No artifact stat raises this damage.
axis-worth = Damage that it adds
worth-table = The real gain from one more
    .for = for { $amount }

## Ranking

ranking-weapons = Weapons to rank
ranking-weapons-listed = Those in my builds
ranking-weapons-all = All 4★ R5, 5★ R1
ranking-choice = Choice
ranking-verdict = Take “{ $holder }” with { $mains }: { $damage } damage on average.
ranking-nothing = No choice of main stats meets the ER minimum with these rolls. Lower one of them.
ranking-typed = Typed totals have no weapon or main stats to rank. Describe a generic or a real character.
ranking-unfit = Left out, for missing the ER minimum or not carrying the rolls: { $count }.
ranking-key = Each choice is sands / goblet / circlet. “Other” is any main stat that adds nothing.
ranking-table = The best { $shown } of { $count }, with the free rolls of each
ranking-behind = Behind the best
ranking-omits = not modelled: { $list }

## Explanation. ¶ separates lines.

builds-explain-hit = A hit
    .lines = damage = (Σ talent% × stat + flat bonus) × (1 + Σ DMG%) × crit × DEF × RES × reaction ¶ ATK = base × (1 + Σ ATK%) + flat ATK ¶ crit = 1 + rate × crit damage, with the rate from 0 to 100% ¶ DEF = (level + 100) / (level + 100 + (enemy's level + 100) × (1 − reduction) × (1 − ignored)) ¶ RES = 1 − r/2 below 0; 1 − r below 75%; 1 / (4r + 1) from there
builds-explain-reactions = Reactions, where m is the reaction's multiplier and L grows with your level
    .lines = Vaporize, Melt: × m × (1 + 2.78 EM / (1400 + EM) + bonus) ¶ Aggravate, Spread: + m × L × (1 + 5 EM / (1200 + EM) + bonus) ¶ The others: m × L × (1 + 16 EM / (2000 + EM) + bonus) × RES
builds-explain-conversions = DMG bonuses add up, so each new one is worth less than it says. A stat that was converted from another never feeds a further conversion. The Formula tab has your own numbers.
builds-explain-gain = The gain compares with the same hits made with base stats, the flower and the plume alone, without crits.
builds-explain-budget = A budget's rolls are placed by a search that rules out every other placement, so none is better. Rolls that could add nothing are left out.
builds-assumptions = Each effect is on or off for the whole rotation, as its control shows, and a line's reaction happens on each of its strikes. Time, energy and enemies' auras are not simulated. Lunar and Stellar reactions are not modelled.

example-six-steps = Six steps to +306%
example-elemental = Elemental
example-elemental-farmed = Elemental, farmed
example-physical = Physical
example-physical-farmed = Physical, farmed
example-sands-without-atk = Sands without ATK
example-ayaka-goblet = Ayaka's goblet
example-raiden-weapons = Raiden's weapons
example-raiden-burst = Raiden's burst
example-raiden-skill = Raiden's skill
