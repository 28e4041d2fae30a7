## The dice field

dice-reads-as = Read as: { $reading }.
dice-name = “{ $name }” is only its name.
dice-use-fix = Use { $fix }
dice-use-long-fix = Mend this place
dice-ignored = Not part of the roll: { $parts }.
dice-left-out = Dice in the text that are not counted: { $dice }.
dice-rule-left-out = “{ $part }” is not counted, since words do not change a roll. If it matters, write it as a formula.
dice-alternative = Count this instead: { $name }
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
dice-unknown-word = “{ $part }” is not dice notation. If it stands for a bonus, write the number; if it is a remark, put it in [brackets].
dice-unknown-sign = “{ $part }” has no meaning here.
dice-fraction = “{ $part }” needs whole numbers. Round with floor( ), or multiply the roll instead, as in 2d6*1.5.
dice-zero-sides = A die needs at least one side.
dice-division-by-zero = This divisor can be zero.
dice-endless-reroll = Every face is rerolled, so the roll never ends. Reroll fewer faces, or only once with ro.
dice-endless-explosion = Every face explodes, so the roll never ends. Let fewer faces explode.
dice-ambiguous-reroll = Avrae has no plain r. Write ro to reroll once, or rr to reroll until it passes.
dice-modifier-order = “{ $part }” is not modelled in this order. Write rerolls and floors first, then explosions, then keep or drop.
dice-unsupported = “{ $part }” is not modelled in this form. The Dice view lists what is, under “What you can type”.
dice-too-many-dice = At most { $limit } dice can be rolled at once.
dice-too-many-sides = A die has at most { $limit } sides.
dice-too-deep = Brackets nest at most { $limit } deep.
dice-value-too-large = Values may not exceed { $limit }.
dice-too-many-outcomes = This has more than { $limit } possible results. Use fewer or smaller dice.
dice-too-much-work = An exact answer would take too much time or memory. Use fewer or smaller dice.
dice-too-many-terms = A roll has at most { $limit } numbers and dice. Write like dice together, as in 20d6.
dice-none = There are no dice in this text. Type some, such as 2d6+3, or paste a line that has its damage.
dice-placeholder = “{ $part }” stands for a value that a character sheet or the player supplies, which is not in the text. Write the number or the dice in its place.
dice-rule-in-words = “{ $part }” may be meant to change the roll, and words cannot. Write it as a formula (8d6/2, 4d6dl1, 2d6ro1, 2d20kh1), or put a name before a colon.
dice-no-leading-d20 = “{ $part }” works on a roll that begins with one d20. For the better of any two rolls, write max(2d6, 2d6).
dice-dash-or-minus = This dash may be a minus, or may only part the roll from words. Write a minus without spaces, a name before a colon, and a remark after #.
dice-several-rolls = These are several rolls. Join them with +, or give each a field of its own. For a decimal in brackets, use a point.
dice-missing-otherwise = Say what happens otherwise, after a colon: 1d20>=10 ? 2d6 : 0.
dice-chained-comparison = Compare two things at a time. For a range, name the roll: r = 1d20; (r >= 10) * (r <= 15).
dice-negative-count = The number of dice can come out below zero. Hold it at zero, as in (max(0, 1d4-2))d6.
dice-no-such-choice = The text has no roll with this number: the last is №{ $limit }.

## An expression in words

read-dice = { $count ->
        [one] { $count } die
       *[other] { $count } dice
    } { $kind }
read-rolled-count = as many dice { $kind } as the result of { $count }
read-sides = with { $sides ->
        [one] { $sides } side
       *[other] { $sides } sides
    }
read-faces = with the faces { $faces }
read-set = the rolls [{ $members }]
read-set-of-dice = each die of [{ $members }]
read-negated = minus { $value }
read-add = { $left } plus { $right }
read-subtract = { $left } minus { $right }
read-multiply = { $left } times { $right }
    .once = { $left } times { $right } (rolled once)
read-divide-down = { $left } divided by { $right }, rounded down
read-divide-up = { $left } divided by { $right }, rounded up
read-min = the lower of { $left } and { $right }
read-max = the higher of { $left } and { $right }
read-divide = { $left } divided by { $right }
read-remainder = the remainder of { $left } divided by { $right }
read-floor = { $value }, rounded down
read-ceil = { $value }, rounded up
read-round = { $value }, rounded to the nearest
read-towards-zero = { $value }, rounded towards zero
read-absolute = { $value } without its sign
read-check = success (1) if { $test }
read-conditional = if { $test }, then { $then }; else { $otherwise }
read-named = { $name } is { $roll }, rolled once; { $body }
read-magical = magical
read-past-resistance = past resistance
read-keep = keep { $picks }
read-drop = drop { $picks }
read-highest = the highest { $count }
read-lowest = the lowest { $count }
read-passing = those that show { $threshold }
read-successes = count those that show { $threshold }
read-failures = { $successes }, less those that show { $threshold }
read-or-more = { $number } or more
read-or-less = { $number } or less
read-reroll-once = reroll { $faces } once
read-reroll-until = reroll { $faces } until it passes
read-count-only = count only dice that show { $faces }
read-ignore = drop dice that show { $faces }
read-at-least = each counts as at least { $value }
read-at-most = each counts as at most { $value }
read-explode = explode on { $faces }
read-explode-once = explode once on { $faces }
read-explode-one = add one die if any shows { $faces }
read-explode-penetrating = { $explosion }, each added die counting one less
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
