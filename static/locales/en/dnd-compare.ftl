compare-title = D&D 5e: which turn deals the most

## The target

target = Target
target-ac = Target's AC
target-hp = Hit points
target-name = Target's name
target-more = Saves, defences and conditions
target-saves = Saving throw bonuses
input-saves = saves { $saves }
input-rounds = within { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
target-resistant = Resistance
target-immune = Immunity
target-vulnerable = Vulnerability
target-traits = Conditions and traits
target-nonmagical = Nonmagical weapons
    .help = Bludgeoning, piercing and slashing from attacks without the rule “Magic or silvered weapon”.
nonmagical-normal = Full damage
nonmagical-resistant = Resistant
    .summary = resists nonmagical weapons
nonmagical-immune = Immune
    .summary = immune to nonmagical weapons
input-hp = { $hp ->
        [one] { $hp } hit point
       *[other] { $hp } hit points
    }
monster-pick = Pick a monster
    .detail = { $edition } · CR { $challenge } · AC { $ac } · { input-hp }
    .credit = From SRD 5.1 and 5.2 by Wizards of the Coast, CC BY 4.0. Check special defences against your book.
    .notice = Attribution
ability-str = Strength
    .short = Str
ability-dex = Dexterity
    .short = Dex
ability-con = Constitution
    .short = Con
ability-int = Intelligence
    .short = Int
ability-wis = Wisdom
    .short = Wis
ability-cha = Charisma
    .short = Cha
trait-prone = Prone
    .help = Melee attacks have advantage, ranged ones disadvantage.
trait-restrained = Restrained
    .help = Attacks against it have advantage; its Dexterity saves have disadvantage.
trait-paralysed = Paralysed
    .help = Attacks have advantage and melee hits crit; it fails Strength and Dexterity saves.
trait-evasion = Evasion
    .help = On a Dexterity save for half: no damage on a success, half on a failure.
trait-magic-resistance = Magic Resistance
    .help = Advantage on every saving throw step.
trait-crit-immune = Immune to crits
    .help = A crit is an ordinary hit, as with adamantine armour.
trait-war-caster = War Caster
    .help = Advantage on saves to keep concentration.
trait-prone-immune = Cannot be prone
    .help = Topple does nothing.

## Options and their steps

options = Options
    .sample = The second option is the first with the feat, and follows it until you change it.
option = Option { $number }
option-name = Name
option-empty = Empty turn
option-add = New option
option-duplicate = Duplicate
    .open = Duplicate and change
option-remove = Remove this option
step = Step { $number }
step-kind = Kind of step
step-attack = Attack roll
    .add = Attack
step-save = Saving throw
    .add = Saving throw
step-auto = Automatic damage
    .add = Automatic
step-up = Move this step up
step-duplicate = Duplicate this step
step-remove = Remove this step
step-times = How many
step-dice = Damage
step-from-text = The attack bonus and the damage type are taken from the text.
    .save = The saving throw and the damage type are taken from the text.
    .offer = The text says otherwise. Set this step as it says
step-type = Damage type
step-hit = To hit
step-roll = Roll
step-dc = DC
step-ability = Ability
step-on-save = On a save
on-save-half = Half
on-save-none = No damage
rules-add = Rule or feat
rules-add-turn = Rule for the whole turn
rule-dice = Dice
rule-own-type = Same as the step
rule-idle = Does nothing here.
    .wrong-step = Does nothing: there is no step of the kind that it works on.
    .repeated = Does nothing: the same rule already applies, and it does not stack.
    .already-rolled = Does nothing: the attack is already rolled this way.
    .no-advantage = Does nothing: nothing gives this attack advantage.
    .no-crits = Does nothing: the target is immune to crits.
    .no-save = Does nothing: the target makes no saving throw here.
    .no-later-attack = Does nothing: no attack follows in this turn.
    .cannot-fall = Does nothing: the target cannot be knocked prone.
    .no-nonmagical-defence = Does nothing: the target takes full damage from nonmagical weapons too.
    .immune = Does nothing: the target is immune to this damage.
    .not-the-action = Does nothing: a bonus action is not part of the Attack action.
    .not-melee = Does nothing: it needs a melee attack.
rule-shares-use = Once a turn: it lands here only if step { $step } has not used it. For a second use, add “Other once-a-turn damage”.
rule-wrong-weapon = The game does not allow this with “{ $weapon }”. It is counted all the same.
rule-other-edition = “{ $other }” is the same feat in another edition. Both are counted, so remove one.
spend = When to use it
spend-first-hit = On the first hit
spend-best-play = With best play
compare-rounds = Rounds to kill in
summary-attack = { $bonus } to hit
summary-attacks = { $times } attacks of { $dice }
summary-times = { $dice }, { $times } times
summary-save = DC { $dc } { $ability }
summary-save-negates = save negates
summary-auto = no roll
summary-best-play = with best play

## The result

compare-verdict = Take { $name }: { $mean } damage a turn{ $against }, { $margin } more than { $rival }.
compare-verdict-only = Take { $name }: { $mean } damage a turn{ $against }. Nothing else here harms this target.
compare-verdict-alone = { $name } deals { $mean } damage a turn{ $against }. Its chance to take off { input-hp } in one turn is { $kill }.
compare-verdict-tie = Take either: { $name } each deal { $mean } damage a turn{ $against }.
compare-verdict-nothing = Nothing here harms this target: every roll of damage comes to 0 or less.
    .defended = Nothing here gets past the target's defences: { $defences }.
compare-verdict-empty = Add an attack, a saving throw or automatic damage to begin.
compare-immune = The target is immune to the { $kind } damage of { $name }.
    .nonmagical = The target is immune to nonmagical weapons, so { $name } deals no { $kind } damage.
compare-against = against { $defences }
    .save = a save of { $save }
compare-kill = To kill, take { $name }: a { $chance } chance to take off { input-hp } { $when }, against { $other } for { $rival }.
    .alone = { $name } has a { $chance } chance to take off { input-hp } { $when }.
    .tie = { $name } and { $rival } both have a { $chance } chance to take off { input-hp } { $when }.
    .never = Nothing here can take off { input-hp } { $when }.
    .turn = in one turn
names-and-others = { $name } and { $count } others
leads-alone = { $name } is best { $ranges }
leads-level = { $name } are tied { $ranges }
range-all = at every AC
range-up-to = up to AC { $ac }
range-from = from AC { $ac } on
range-at = at AC { $ac }
range-between = at AC { $from }–{ $to }
compare-chart = What the chart shows
compare-chart-mean = Damage
compare-chart-distribution = Spread
compare-chart-kill-by-round = Kill by round
compare-chart-kill-by-ac = Kill in a turn
compare-key-leads = The strip along the axis shows which option is best at each AC.
compare-key-hp = The upright line marks the target's hit points.
axis-turn-damage = Average damage in a turn
axis-damage = Damage in a turn
axis-damage-chance = Chance of this damage
axis-round = Round
axis-kill-in-turn = Chance to take off { input-hp } in one turn
axis-kill-by-round = Chance to take off { input-hp } by this round
compare-table = Against AC { $ac } and { input-hp }
    .option = Option
    .mean = Average damage
    .behind = Behind the best
    .typical = 8 turns in 10 deal
    .nothing = Chance of no damage
    .kill = Kill in one turn
    .kill-by = Kill by round { $rounds }

## Best play

policy-gain = In { $name }, best play gains { $gain } ({ $percent }) over spending on the first hit.
policy-no-gain = In { $name }, best play gains nothing over spending on the first hit.
policy-first-hit = use it on the first hit
policy-hold-for-crit = hold it for a crit until the last attack
policy-attack = on attack { $number }
policy-attacks = on attacks { $first }–{ $last }
policy-bonus-attack = on the bonus attack
policy-crit-only = hold it for a crit
policy-either = { $hit }, but on a crit { $crit }
policy-spend = use it on any hit
policy-hold = hold it
policy-reroll = reroll if the dice total { $total } or less
policy-if-vexed = with Vex's advantage
    .not = without Vex's advantage
policy-if-prone = target prone
    .not = target standing
policy-if-earned = bonus attack earned
    .not = no bonus attack yet
policy-if-taken = bonus action used
    .not = bonus action free
policy-if-holding = { $rule } still unused
    .not = { $rule } used

## How it is calculated

compare-explain = The steps are taken in order, and every way in which the turn can go is counted exactly. The lines below give one roll of each step, before once-a-turn rules and before anything that earlier rolls leave behind; the totals include all of that.
compare-step-attack = { $dice }: hits { $lands } of the time ({ $crits } crits); a hit deals { $hit }, a crit { $crit }, a miss { $miss }
compare-step-save = { $dice }: the save fails { $lands } of the time; a failure deals { $hit }, a success { $miss }
compare-step-auto = { $dice }: each deals { $hit }
formula-kill = chance to kill in one turn = { $value }
compare-explain-damage = A 1 misses, and a crit always hits and doubles the dice. Each damage type of a hit is never below 0; it is halved for a save, halved for resistance and doubled for vulnerability, rounding down each time. Rerolls and floors touch only the step's own dice.
compare-explain-play = Best play gives the highest average, which need not be the highest chance to kill. Extra dice are declared on seeing a hit or a crit, and a reroll on seeing the dice.
compare-explain-limits = The bonus attack after a crit comes last and replaces a later bonus action step if it deals more. Each automatic step is rolled by itself. Legendary Resistance, reactions and regeneration are not modelled. Slots and dice are all there for this one turn; the Fight view spreads them over several.
compare-assumptions = One target. Every round repeats the same turn afresh, with nothing carried over or used up. Attacks are melee unless marked ranged, and a rule counts even where its requirements, such as a heavy weapon, are not met.

## Examples

example-spell-or-cantrip = Spell or cantrip?
    .option-1 = Inflict Wounds
    .option-2 = Shocking Grasp
example-cantrip-or-sword = Cantrip or sword?
    .option-1 = Shocking Grasp
    .option-2 = Sword with −5/+10
    .option-3 = Plain sword
example-power-attack = Does −5/+10 pay?
    .option-1 = Plain swing
    .option-2 = With −5/+10
example-two-weapon-rogue = Two-weapon rogue
    .option-1 = Two shortswords
    .option-2 = Rapier with advantage
    .option-3 = Rapier
example-mastery-fighter = 2024 mastery fighter
    .option-1 = Greatsword, Graze
    .option-2 = Maul, Topple
    .option-3 = Rapier, Vex
example-fireball = Fireball
    .option-1 = Fireball
    .option-2 = Scorching Ray
    .option-3 = Magic Missile
example-eldritch-blast = Eldritch Blast
    .option-1 = Eldritch Blast
    .option-2 = With Agonizing Blast
    .option-3 = With Hex too
example-eight-attacks = Eight attacks
    .option-1 = On the first hit
    .option-2 = With best play
example-from-scratch = Start from scratch
