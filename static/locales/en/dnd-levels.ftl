levels-title = D&D 5e: damage a round by level

## The controls

levels-level = Level
levels-builds = Builds
levels-build = Build { $number }
levels-build-add = New build
levels-build-duplicate = Duplicate
levels-build-remove = Remove this build
levels-class = Class
levels-arm = Weapon or cantrip
    .second = Second weapon
levels-none = None
levels-style = Fighting style
levels-picks = Feats and increases
levels-pick = Level { $level }
    .none = No feat
    .raise = +2 { $ability }
    .summary = { $name } at { $level }
levels-more = Scores and a second class
levels-scores = Ability scores at level 1
levels-second = Second class
    .from = From level
    .levels = Levels in it
    .summary = { $class } at levels { $from }–{ $to }
levels-spends = Spends slots, Rage, Action Surge and the like
    .not = without resources
    .note = { $name } is set to spend nothing that runs out, so such features are left out of it.
levels-target = Target
    .saves = Its saves
    .empty = An empty field follows the level.
    .usual = AC and saves follow the level
    .usual-ac = AC follows the level
    .usual-saves = saves follow the level
levels-day = The day
    .fights = Fights
    .rounds = Rounds in each
    .rests = Short rests
    .summary = { $fights } { $fights ->
        [one] fight
       *[other] fights
    } of { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }, { $rests } short { $rests ->
        [one] rest
       *[other] rests
    }

## The result

levels-verdict = At level { $level }, { $name } deals { $mean } a round, { $margin } more than { $rival }.
    .alone = At level { $level }, { $name } deals { $mean } a round, which is { $share } of the warlock baseline.
    .tie = At level { $level }, { $name } and { $rival } both deal { $mean } a round.
levels-baseline = Warlock baseline
levels-leads = Ahead at levels: { $leads }.
    .key = The strip along the axis shows who leads at each level.
levels-capped = In { $name }, { $ability } is at 20 before level { $level }, so that increase cannot raise it. To weigh a feat against it, use an earlier level.
levels-idle = In { $name }, { $feat } does nothing for these attacks, beyond any point that it adds to the ability.
    .twice = { $name } takes { $feat } twice, and it counts once.
levels-table = Level { $level }, against AC { $ac }
    .build = Build
    .mean = Damage a round
    .share = Of the baseline
    .score = Attacks with
levels-fight = Fight { $number }: { $mean }
    .heading = The day at level { $level }: open any fight
    .name = { $name }, level { $level }, fight { $number } of { $count }
    .sum = In all { $total } ÷ { $rounds } rounds = { $mean }
levels-explain = Each level of a build is a day of fights, and each fight is played for the most damage. The level's number is the day's damage over its rounds, in floating point. A usual character hits the usual target 65% of the time, and it fails 60% of its saves.
    .day = Resources are dealt to the fights in turn, the highest slots first, and anew after each short rest that restores them. Each increase raises the attack ability to 20, and then the second one. −5/+10 is used at the levels at which it pays.
    .baseline = The warlock baseline is Eldritch Blast with Hex, and Agonizing Blast from level 2, with Charisma 16 at first. It is what players measure a build against.
levels-assumptions = One target, with no resistances, that never drops. No species, background, magic item, reaction or help from the party. Spells that last or hit many count for little here, so casters do more at the table. Requirements are not checked.

## Classes, styles and feats

levels-class-barbarian = Barbarian
    .full = Barbarian (Berserker)
    .counts = Counted: Rage, Reckless Attack always, Frenzy, Brutal Critical. Not Brutal Strike or Retaliation.
levels-class-bard = Bard
    .full = Bard (Lore)
    .counts = Slots go to Thunderwave and Shatter, on one target. Not Magical Secrets or spells that last.
levels-class-cleric = Cleric
    .full = Cleric (Life)
    .counts = Slots go to Guiding Bolt and Harm. Counted: Divine Strike or Potent Spellcasting. Not Spirit Guardians or other spells that last.
levels-class-druid = Druid
    .full = Druid (Land)
    .counts = Slots go to Thunderwave and Blight, on one target. Not Wild Shape, summons or spells that last.
levels-class-fighter = Fighter
    .full = Fighter (Champion)
    .counts = Counted: Action Surge, wider crits, and in 2024 Studied Attacks and Heroic Warrior. Not a second style.
levels-class-battle-master = Battle Master
    .full = Fighter (Battle Master)
    .counts = Counted: Action Surge, and superiority dice for Precision Attack or for damage. Not other effects of manoeuvres.
levels-class-monk = Monk
    .full = Monk (Open Hand)
    .counts = Counted: a bonus strike or Flurry of Blows. Not Stunning Strike, Open Hand Technique or Quivering Palm.
levels-class-paladin = Paladin
    .full = Paladin (Devotion)
    .counts = Every slot goes to Divine Smite. Counted: the extra 1d8 from level 11, and in 2024 Sacred Weapon. Not other spells.
levels-class-ranger = Ranger
    .full = Ranger (Hunter)
    .counts = Counted: Hunter's Mark in each fight that has a slot, and Colossus Slayer on every turn. Not other spells.
levels-class-rogue = Rogue
    .full = Rogue (Thief)
    .counts = Counted: Sneak Attack on every turn, and Thief's Reflexes as one more round in each fight. Not advantage from hiding or Steady Aim.
levels-class-sorcerer = Sorcerer
    .full = Sorcerer (Draconic)
    .counts = Slots go to Burning Hands, Scorching Ray, Fireball, Disintegrate and Meteor Swarm, on one target. Not Metamagic.
levels-class-warlock = Warlock
    .full = Warlock (Fiend)
    .counts = Counted: Hex, always on, and Agonizing Blast. Not other spells.
levels-class-wizard = Wizard
    .full = Wizard (Evoker)
    .counts = Slots go to Magic Missile, Scorching Ray, Fireball, Disintegrate and Meteor Swarm, on one target. Not Arcane Recovery or Overchannel.
style-two-weapon = Two-Weapon Fighting
style-archery = Archery
style-great-weapon = Great Weapon Fighting
style-dueling = Dueling
style-defence = Defence
feat-great-weapon-master = Great Weapon Master
feat-sharpshooter = Sharpshooter
feat-polearm-master = Polearm Master
feat-crossbow-expert = Crossbow Expert
feat-savage-attacker = Savage Attacker
feat-piercer = Piercer
feat-lucky = Lucky
feat-elemental-adept = Elemental Adept
feat-elven-accuracy = Elven Accuracy

## Examples

example-feat-or-increase = +2 Strength or a feat?
example-six-classes = Six classes
example-warlock-baseline = The warlock baseline
example-champion-2014 = Champion, 2014
