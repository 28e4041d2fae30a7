ac = Armour class (AC)
    .help = The number that the attack roll must reach.
attack-bonus = Attack bonus
    .help = What you add to the d20: usually proficiency and ability.
damage-dice = Damage dice
damage-modifier = Damage modifier
    .help = Added to each hit, on top of any number in the dice field. A crit does not double it.
roll-normal = Normal
roll-advantage = Advantage
roll-disadvantage = Disadvantage
outcome-miss = Miss
outcome-hit = Hit
outcome-crit = Crit
axis-ac = Armour class
axis-z = z: the d20 roll needed to hit
axis-coefficient = Coefficient: damage over the dice's average
axis-mean-damage = Average damage
input-ac = AC { $ac }
input-attack-bonus = Attack bonus { $bonus }
input-dice = Dice { $dice }
input-modifier = Modifier { $modifier }
input-dialect = dice as in { $dialect }

## Curves

curves-title = D&D 5e: what advantage is worth
curves-verdict = Against AC { $ac } this attack deals { $normal } on average: { $advantage } with advantage ({ $gain }) and { $disadvantage } with disadvantage ({ $loss }).
curves-verdict-nothing = This attack deals no damage, however it is rolled.
curves-chart-coefficient = Coefficient
curves-chart-damage = Damage by AC
curves-chart = What the chart shows
curves-key = z is the target's AC less your attack bonus. At a coefficient of 1, an attack deals its dice's average.
curves-table = You hit on { $z } or more
curves-roll = Roll
curves-coefficient = Coefficient
curves-note-flat = The number among the dice counts as a modifier, { $modifier } in all, and a crit does not double it.
curves-note-no-dice = Without dice that add damage there is no coefficient, so the chart shows average damage.
curves-note-floored = Some rolls would come out below 0; they count as 0.
curves-explain-z = The lowest face that hits is z = { $ac } − { $bonus }, held between 2 and 20 because a 1 always misses and a 20 always hits. Here z = { $z }. Advantage takes the higher of two d20, disadvantage the lower. A 20 rolls the dice twice, so on average they count K = P(hit) + 2·P(crit) times.
curves-explain-mean = With dice that average y = { $y } and a modifier m = { $m }, average damage is y·K + m·(1 − P(miss)). The coefficient is that over y.
curves-explain-floored = Here damage is rounded or held at 0, so it comes from the whole distribution: a hit averages { $hit } and a crit { $crit }. Each is weighted by its chance.
curves-formula-mean = average = { $terms } = { $mean }
curves-faces = The chance of each d20 face
curves-face = Face
curves-assumptions = One attack roll that crits on a 20 only. A crit doubles the dice, not the modifier, and damage is never below 0. Resistances, feats and other features are not counted here.
example-inflict-wounds = Inflict Wounds against plate
example-shocking-grasp = Shocking Grasp against plate
example-power-attack-sword = A sword with −5/+10
example-weak-dagger = A weakling's dagger

## Dice

rolls-title = Dice: the exact odds
rolls-expression = Roll { $number }
rolls-add = Add a roll
rolls-target = Target number
    .help = A DC, an AC or hit points. Leave it empty to compare averages.
rolls-take-target = Take { $number } from the text
input-target = Target: { $goal }
rolls-fractions = Show a table of exact fractions
rolls-dialect = Dice roller
    .help = For rolls that do not show where they come from. Rollers disagree on <2, r, k3, d% and 10d10>8.
rolls-notation = What you can type
    .keep = keep the highest or lowest; drop
    .reroll = reroll once; until it passes
    .floor = each die counts as at least 3
    .explode = explode on the highest face; on 5 or more
    .arithmetic = arithmetic; a fraction is rounded down at the end
    .compare = a comparison gives its chance
    .count = count the dice of 8 or more; less the ones (in Foundry, cs>=8)
    .conditional = if, then, else
    .named = roll once, and use the result twice
    .faces = Fate dice; your own faces; a rolled number of dice
    .set = the best of unlike rolls
    .pasted = text pasted from a chat or a stat block
rolls-chart = What the chart shows
rolls-chart-exactly = Exactly
    .axis = Chance of exactly this result
rolls-chart-at-least = At least
    .axis = Chance of at least this result
rolls-chart-at-most = At most
    .axis = Chance of at most this result
axis-result = Result
rolls-verdict = “{ $name }” averages { $mean }, and mostly rolls from { $low } to { $high }.
rolls-verdict-constant = “{ $name }” always comes to { $value }.
rolls-verdict-duel = “{ $name }” is the better roll: it averages { $mean }, { $lead } more than “{ $rival }”.
rolls-verdict-level = “{ $name }” averages { $mean }, the same as “{ $rival }”.
rolls-verdict-odds = It wins { $higher } of the time and loses { $lower }.
rolls-deed-target = rolls { $goal } with a chance of { $chance }
rolls-deed-check = succeeds with a chance of { $chance }
rolls-verdict-chance = “{ $name }” { $deed }.
rolls-verdict-contest = Take “{ $name }”: it { $deed }, against { $chance } for “{ $rival }”.
rolls-verdict-same-chance = “{ $name }” { $deed }, the same as “{ $rival }”.
rolls-success = Chance of success
    .target = Chance of { $goal }
    .chance = Chance
rolls-outcome-success = Success
rolls-outcome-failure = Failure
rolls-note-dialects = “{ $name }” means something else in { $dialects }.
rolls-table = What to expect
    .dice = Roll
    .mean = Average
    .deviation = Standard deviation
    .min = Minimum
    .quantile = { $percent }% of rolls stay at or under
    .median = Median
    .max = Maximum
formula-mean = mean = { $value }
formula-variance = variance = { $value }
rolls-explain = Nothing is sampled: every way in which the dice can fall is counted in whole numbers. A result's chance is its count over the count of all ways.
rolls-explain-quantiles = The deviation is the square root of the variance. “Mostly” means at least 8 rolls in 10: from the result that 10% of rolls do not exceed to the one that 90% do not.
rolls-assumptions = Dice are fair and independent. Fractions are kept to the end of a roll, and then rounded down (in Avrae, towards zero). Notation that differs between dice rollers is read as { $dialect } reads it, unless a roll shows where it comes from. A natural 1 or 20 is nothing special here. A wide chart leaves out tails of under 0.02%; the table has them.
example-ability-scores = Ability scores
example-skill-check = Guidance and Reliable Talent
    .option-1 = Guidance and Reliable Talent
    .option-2 = Guidance
example-opposed-check = An opposed check
    .option-1 = Grapple
    .option-2 = Grapple while raging
example-concentration-save = Concentration under a Fireball
    .option-1 = Concentration
    .option-2 = With War Caster
example-success-pool = A pool of successes
example-advantage-roll = Advantage
example-greatsword-greataxe = Greatsword or greataxe
example-weapon-fighting = Great Weapon Fighting
example-exploding-dice = Exploding dice
example-stat-block = From a stat block
example-thousand-dice = A thousand dice

# The header names this view from the first one.

lead-turn = Build a whole turn from this attack
    .of-fight = Compare one turn of these at every AC
lead-fight = Play these turns through a whole fight
    .of-builds = Try these builds in one fight, against a monster of your choice
