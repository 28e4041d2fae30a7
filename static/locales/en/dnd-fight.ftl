## Steps, resources and rulings, which Compare has too

step-named = Weapon or spell
    .weapons = Weapons
    .cantrips = Cantrips
    .spells = Spells of level { $level }
    .partial = { $name } is counted only in part: one roll of its damage, and no later rounds.
step-level = Slot level
    .character = Your level
step-area = Hits every target
    .summary = area
price = It costs
    .instead = In a round in which it is paid for, it takes the place of the other steps of its action.
price-free = Nothing
price-surge = Action Surge
    .summary = with Action Surge
price-focus = A focus point
    .summary = for a focus point
price-slot = A spell slot
    .summary = for a slot of level { $level }
pool-slots = Spell slots
    .level = Level { $level }
    .some = { $count } of level { $level }
    .summary = slots: { $slots }
    .none = no slots
    .uncounted = Slots are not counted until you enter some.
pool-surges = Action Surges
pool-superiority = Superiority dice
pool-focus = Focus points
pool-luck = Luck points
pool-inspiration = Inspirations
rulings = Edition and rulings
edition = Edition
    .summary = rules of { $year }
edition-2014 = 2014
edition-2024 = 2024
ruling-usual = As in the edition
ruling-smite-every-hit = On every hit
    .summary = a smite on every hit
ruling-smite-bonus-action = Takes the bonus action
    .summary = a smite takes the bonus action
ruling-smite-once-a-turn = Once a turn
    .summary = one smite a turn
ruling-evasion-always = Always works
    .summary = Evasion always works
ruling-evasion-unless-incapacitated = Not while incapacitated
    .summary = no Evasion while incapacitated
ruling-vex-any-hit = After any hit
    .summary = Vex after any hit
ruling-vex-needs-damage = Only if damage is dealt
    .summary = Vex needs damage

## The controls

fight-side = Who attacks
fight-side-attack = I attack
    .title = D&D 5e: a whole fight
    .assumptions = The targets are all alike and do not fight back, heal or move. An area hits those that stand. Attacks go on after the last one drops, and that damage is counted. Your own concentration is never lost, and a rule's requirements are not checked.
fight-side-defence = I am attacked
    .title = D&D 5e: what a monster does to you
    .assumptions = The monster attacks only you, every round, and nobody heals you. A breath or the like is used once, in round 1. Recharges, legendary actions, reactions, spells and conditions are not modelled, and a name with “in part” leaves some damage out.
fight-me = You
fight-me-ac = Your AC
fight-rounds = Rounds
fight-targets = Targets
    .summary = { $count } targets
fight-stays-prone = A toppled target stays down
    .summary = a toppled target stays down
fight-monster = Pick a monster's attacks
    .opener = { $name }, special first
    .partial = { $name }, in part
fight-twin = The second option is the first with everything spent at once, and follows it until you change it.
fight-setup = Round 1 is different
    .first = Round 1
    .later = Every later round
    .summary = in round 1: { $steps }
    .empty = round 1 goes to setting up
fight-opening = Rage or a mark takes round 1's bonus action
    .summary = round 1's bonus action is taken
fight-play = When to spend
fight-play-at-once = At once
    .summary = spending at once
fight-play-damage = Best play for damage
    .summary = best play
fight-play-kill = Best play for the kill
    .summary = playing for the kill

## The result

fight-goal = take off { input-hp }
    .all = drop all { $count } targets
fight-verdict-damage = Take { $name }: { $figure } damage { input-rounds }, { $margin } more than { $rival }.
    .alone = { $name } deals { $figure } damage { input-rounds }. Its chance to { $goal } is { $kill }.
    .slight = Timing hardly matters: waiting adds only { $margin }. Spending at once deals { $other } damage { input-rounds }, and its chance to { $goal } is { $other_kill }.
    .tie = Take either: { $name } and { $rival } each deal { $figure } damage { input-rounds }.
    .never = Nothing here harms this target.
fight-verdict-kill = To { $goal } { input-rounds }, take { $name }: { $figure }, against { $other } for { $rival }.
    .alone = { $name } has a { $figure } chance to { $goal } { input-rounds }.
    .tie = { $name } and { $rival } both have a { $figure } chance to { $goal } { input-rounds }.
    .never = Nothing here can { $goal } { input-rounds }.
fight-verdict-kills = Take { $name }: it drops { $figure } of { $count } targets on average, against { $other } for { $rival }.
    .alone = { $name } drops { $figure } of { $count } targets on average, and all of them with a chance of { $kill }.
    .tie = { $name } and { $rival } both drop { $figure } of { $count } targets on average.
    .never = Nothing here can drop a target { input-rounds }.
fight-verdict-defence = { $name } deals you { $figure } damage { input-rounds }. Your chance to drop is { $kill }.
fight-verdict-concentration = Against { $name }, concentration lasts through round { $rounds } with a chance of { $kept }.
    .target = Against { $name }, the target keeps its concentration through round { $rounds } with a chance of { $kept }.
fight-idle = { $name } has nothing left to do in the last round. Add slots, or a step that costs nothing.
fight-chart = What the chart shows
fight-chart-damage = Damage
fight-chart-kill = To kill
fight-chart-distribution = Spread
fight-chart-defences = By AC
fight-chart-concentration = Concentration
fight-axis = Average damage by this round
    .total = Average damage in the fight
    .spread = Damage in the fight
    .save = Save bonus
    .kill = Chance to { $goal } by this round
    .drop = Chance to drop by this round
    .concentration = Chance to keep concentration
    .kills = Targets down
    .kills-chance = Chance of exactly so many
fight-table = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
    .option = Option
    .mean = Average damage
    .round = A round
    .kill = Chance to kill
    .kill-all = Chance to drop all
    .kills = Average kills
    .drop = Chance to drop
    .concentration = Concentration kept

## Best play

play-gain = In { $name }, waiting for the right moment gains { $gain } damage ({ $percent }) over spending at once.
    .kill = In { $name }, waiting for the right moment raises the chance from { $other } to { $chance }.
    .none = In { $name }, waiting gains nothing: spend at once.
play-plan = The plan, round by round
play-line = { $subject }: { $plan }.
    .mostly = { $subject }, as a rule: { $plan }.
    .more = … { $plan }.
play-spell = { $name } at level { $level }
play-until = through round { $round }
    .attack = through attack { $attack } of round { $round }
    .only = on attack { $attack } of round { $round }
    .only-round = in round { $round }
    .only-attack = on attack { $attack }
    .in-turn = through attack { $attack }
    .last = after that
play-stretch = { $when }, { $deeds }
play-grid = { $name }: when to use { $subject }
    .mostly = { $name }: when to use { $subject }, as a rule
    .when = When
    .at-least = { $least } or more left
    .between = { $least }–{ $most } left
    .exactly = { $least } left
play-left = { $deed } while you have { $count } or more to spend
    .fewer = else { $deed }
play-hp = { $deed } if the target has { $least }–{ $most } hit points (if not, { $other })
    .up-to = { $deed } if the target has up to { $most } hit points (if not, { $other })
play-slot = { $deed } (highest slot)
    .lower = { $deed } (a lower slot)
play-deed = What to do
    .hold = hold it
    .on-crit = only on a crit
    .on-hit = on any hit
    .miss-by = on a miss by { $number } or less
    .miss-over = on a miss by more than { $number }
    .on-miss = on any miss
    .total = if the dice total { $number } or less
    .lowest = if a die shows { $number } or less
    .spend = use it
    .at-once = at the first chance

## How it is calculated

fight-explain = Every way in which the fight can go is counted, round by round, with what each roll leaves behind: Vex, a prone target, the bonus action and what is left to spend.
    .kill = chance that every target is down = { $value }
    .floats = A fraction is exact. A value with ≈, the values by round and the charts are worked out in floating point, to about twelve digits.
    .play = Best play knows the target's AC and hit points and how long the fight lasts, and keeps nothing for the next one. Extra dice are declared on seeing a hit or a crit, and a die or a reroll on seeing a miss. Spending at once takes the highest slot first.
    .limits = An area is rolled once, and each target saves for itself. Attacks move to the most wounded target after a kill. A spell that costs a slot takes the place of the round's other steps of its kind of action.

## Examples

example-fight-smites = When to smite?
example-fight-finish = Smite for the kill
example-fight-precision = Precision Attack
    .option-1 = Without it
    .option-2 = Precision Attack
example-fight-vex = Vex over four rounds
    .option-1 = With Vex
    .option-2 = Without it
example-fight-fireball = Fireball on four
    .option-1 = Fireball
example-fight-concentration = Will I keep concentration?
