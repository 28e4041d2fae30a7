## The dice field

dice-reads-as = Read as: { $reading }.
dice-use-fix = Use { $fix }
dice-dialects-differ = That is how { $dialect } reads it; dice rollers disagree here.
dice-other-reading = Read as { $dialect } does: { $reading }
dialect-roll20 = Roll20
dialect-foundry = Foundry
dialect-avrae = Avrae
note-approximate = Exploding dice are followed only to a depth, so results marked ≈ are approximate.

## Errors

dice-error-place = { $cause } See character { $place }.
dice-error-fix = { $cause } Did you mean { $fix }?
dice-empty = Type some dice, such as 2d6+3.
dice-missing-value = A number or dice are missing here.
dice-missing-operator = A sign such as + or * is missing here.
dice-missing-sides = Say how many sides the die has.
dice-missing-number = This modifier needs a number.
dice-unclosed-bracket = This bracket is never closed.
dice-unopened-bracket = This bracket closes nothing.
dice-unknown-word = “{ $part }” is not dice notation. Write a bonus as a number, advantage as 2d20kh1 and a remark in [brackets].
dice-unknown-sign = “{ $part }” has no meaning here.
dice-fraction = Dice take whole numbers only. For one and a half times, write *3/2.
dice-zero-sides = A die needs at least one side.
dice-division-by-zero = This divisor can be zero.
dice-endless-reroll = Every face is rerolled, so the roll never ends. Reroll fewer faces, or only once with ro.
dice-endless-explosion = Every face explodes, so the roll never ends. Let fewer faces explode.
dice-ambiguous-reroll = Avrae has no plain r. Write ro to reroll once, or rr to reroll until it passes.
dice-modifier-order = “{ $part }” is not modelled in this order. Write rerolls and floors first, then explosions, then keep or drop.
dice-unsupported = “{ $part }” is not modelled here. Sums, keep and drop, rerolls, floors and explosions are.
dice-too-many-dice = At most { $limit } dice can be rolled at once.
dice-too-many-sides = A die has at most { $limit } sides.
dice-too-deep = Brackets nest at most { $limit } deep.
dice-value-too-large = Values may not exceed { $limit }.
dice-too-many-outcomes = This has more than { $limit } possible results. Use fewer or smaller dice.
dice-too-much-work = An exact answer would take too much time or memory. Use fewer or smaller dice.

## An expression in words

read-dice = { $count ->
        [one] { $count } die
       *[other] { $count } dice
    } with { $sides ->
        [one] { $sides } side
       *[other] { $sides } sides
    }
read-negated = minus { $value }
read-add = { $left } plus { $right }
read-subtract = { $left } minus { $right }
read-multiply = { $left } times { $right }
read-divide-down = { $left } divided by { $right }, rounded down
read-divide-up = { $left } divided by { $right }, rounded up
read-min = the lower of { $left } and { $right }
read-max = the higher of { $left } and { $right }
read-keep-highest = keep the highest { $count }
read-keep-lowest = keep the lowest { $count }
read-drop-highest = drop the highest { $count }
read-drop-lowest = drop the lowest { $count }
read-reroll-once = reroll { $faces } once
read-reroll-until = reroll { $faces } until it passes
read-count-only = count only dice that show { $faces }
read-ignore = drop dice that show { $faces }
read-at-least = each counts as at least { $value }
read-at-most = each counts as at most { $value }
read-explode = explode on { $faces }
read-explode-once = explode once on { $faces }
read-explode-compound = explode on { $faces }, adding to the same die
read-explode-plain = { $explosion }, with plain added dice
read-depth-of-die = { $explosion }, followed to a depth of { $depth }
read-depth-of-pool = { $explosion }, followed to a depth of { $depth } over all dice
read-no-face = no face

## Damage types

damage-untyped = No type
damage-bludgeoning = Bludgeoning
damage-piercing = Piercing
damage-slashing = Slashing
damage-acid = Acid
damage-cold = Cold
damage-fire = Fire
damage-force = Force
damage-lightning = Lightning
damage-necrotic = Necrotic
damage-poison = Poison
damage-psychic = Psychic
damage-radiant = Radiant
damage-thunder = Thunder
