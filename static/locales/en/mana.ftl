# On defence a message's attribute `defence` stands in for it, and counts turns.
breakpoints-title = Empires & Puzzles: tiles to a full mana bar
    .defence = Empires & Puzzles: turns to a full mana bar on defence

## Speeds

mana-speed = Mana speed
mana-rush = Rush Attack
speed-very-fast = Very Fast
speed-fast = Fast
speed-average = Average
speed-slow = Slow
speed-very-slow = Very Slow
speed-charge = Charge
    .help = Ninjas and ronins: three charges of 490 mana.
speed-tides = Changing Tides
    .help = A Fast wave and a slower one, in turn.
speed-dancer = Dancer
    .help = 700 mana, and 41.7% less generation for a few turns after a cast.
speed-slayer = Slayer
    .help = 1100 mana. Each turn may add a stack of +6%, ten at most.
speed-magic = Magic
    .help = Two charges of 550 mana; the second fills at −22% (tested).
speed-styx = Styx
    .help = Three charges of 600 mana; the last two fill at +100% (tested).
reading = The second wave
    .help = The game calls it Average. Its configuration and players' tests give a Fast bar at −25%.
reading-label = As labelled
    .never = By players' tests the second never fills.
    .other = By players' tests the second takes { $count }.
reading-tests = As tested
    .never = By the game's label the second never fills.
    .other = By the game's label the second takes { $count }.
goal = Save a tile on
    .nearest = whichever is easiest
goal-wave = wave { $number }
goal-charge = charge { $number }
tiles = { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    }
    .defence = { $tiles ->
        [one] { $tiles } turn
       *[other] { $tiles } turns
    }
matches = { $tiles ->
        [one] { $tiles } match
       *[other] { $tiles } matches
    } of three
never = never

## The hero

mana-bonus = Extra mana bonus
    .help = On top of the troop, talent and costume. Type an ailment with a minus.
    .input = extra bonus { $bonus }
hero-troop = Troop
    .input = { $troop } troop at level { $level }
hero-level = Troop level
troop-none = No troop
troop-legendary = Legendary
troop-mana = 4★ Mana
troop-magic = 4★ Magic
troop-styx = 4★ Styx
hero-class = Class
hero-talent = Has the mana talent
    .input = mana talent ({ $class })
class-barbarian = Barbarian
class-cleric = Cleric
class-druid = Druid
class-fighter = Fighter
class-monk = Monk
class-paladin = Paladin
class-ranger = Ranger
class-rogue = Rogue
class-sorcerer = Sorcerer
class-wizard = Wizard
hero-costume = Costume bonus
hero-none = None
hero-family = Family
hero-members = Heroes of this family
family-none = No mana bonus
family-bard = Bard
family-morlovia = Morlovia
family-sakura = Sakura
family-pirate = Pirate
family-wonderland = Wonderland
family-institute = The Institute
family-hotm-2017 = Heroes of the Month 2017
family-lunar-rabbit = Lunar Rabbit
family-other-a = Another, no bonus (1)
family-other-b = Another, no bonus (2)
hero-bard = A bard is in the team
hero-bare = no troop, talent or costume
hero-sum = Together { $sum }: { $parts }.
    .none = Nothing here adds mana yet.
bonus-source-troop = troop
    .without = without the troop
bonus-source-talent = talent
    .without = without the talent
bonus-source-costume = costume
    .without = without the costume
bonus-source-family = family
    .without = without the family's bonus
bonus-source-bard = bard
    .without = without the bard
bonus-source-free = extra
bonus-none = no bonuses
side = Playing on
side-attack = Offence
side-defence = Defence
    .input = On defence: { $stars }★, bar ×{ $factor }, hit by { tiles } a turn
defence-stars = Rarity
defence-factor = Bar length multiplier
defence-tiles = Tiles that hit the hero a turn
defence-table = Turns to charge at { $bonus }

## The answer

axis-tiles = Tiles needed
    .defence = Turns needed
axis-mana-bonus = Total mana bonus
input-speed = Speed: { $speed }
breakpoints-needs = At { $speed } speed and { $bonus } mana, the hero needs { $count }.
    .one-wave = { $speed } at { $bonus } mana: the first wave takes { $first }, and the second never fills.
    .charges = At { $speed } speed and { $bonus } mana, the charges take { $count }.
    .waves = { $speed } at { $bonus } mana: the first wave takes { $first }, the second { $second }.
breakpoints-step = { $step } for { $aim }, which takes { $bonus }.
    .goal = { $step } for { $aim }.
    .none = No single step reaches { $bonus } for { $aim }.
    .several = The least that will do: { $steps }.
step-troop =
    .own = raise the troop to level { $level }
    .legendary = use a Legendary troop of level { $level } or more
    .mana = use a 4★ Mana troop of level { $level } or more
    .magic = use a 4★ Magic troop of level { $level } or more
    .styx = use a 4★ Styx troop of level { $level } or more
step-talent = take the mana talent ({ $bonus })
step-costume = get the costume bonus ({ $bonus })
step-bard = bring a bard ({ $bonus })
breakpoints-aim = { $count } ({ $goal })
breakpoints-out-of-reach = { $aim } would take { $bonus }, and you can reach only { $most }.
breakpoints-never = At { $bonus } generation is zero, so the bar never fills.
breakpoints-stuck = With its own penalty, generation for the later charge is zero, so that one never fills.
breakpoints-dancer = This is the first cast. The Battle view has the slow turns that follow.
breakpoints-slayer = The family's stacks are not counted here. The Battle view has their exact odds.
breakpoints-no-bard = A bard helps only a hero who is the only one of their family in the team.
basis-tested-stages = The rate of the later charges comes from players' tests and the game's configuration.
basis-rush = Critlab assumes that Rush Attack removes the speed's own modifiers.
basis-defence = Defence rests on players' tests, and sources disagree on the bar's length.
breakpoints-bonus = Bonus
breakpoints-from = from a bonus of { $bonus }; each fills { $share }
breakpoints-fewer = After { $count }
    .detail = of { $bar } mana
breakpoints-next = To save a tile
    .defence = To save a turn
    .detail = you are { $shortfall } short
breakpoints-marker = { $count } at { $bonus }
breakpoints-table = The bonus that saves a tile, at each speed
    .defence = The bonus that saves a turn, at each speed
    .base = No bonus
    .step = Step { $number }

## Advice

have = What I have or can get
    .help = The advice uses only these. For a troop, give its highest level, or 0 for none.
    .all = any troop, costume, talent and bard
    .no-troop = no { $troop } troop
advice-title = All ways to reach { $bonus } and save a tile
    .defence = All ways to reach { $bonus } and save a turn
advice-with = With
advice-nothing-else = only the troop
advice-level = level { $level }
waste = Between breakpoints a bonus gains nothing: { $bonus } of yours is idle for now.
    .ways = { $first } The hero would be as quick { $ways }.
    .troop = with the troop at level { $level }

## The team

team-title = Empires & Puzzles: the team's mana
member = Hero { $number }
axis-first-charge = Tiles to the first cast
    .defence = Turns to the first cast
team-verdict = The whole team is ready after { $count }.
team-never = { $name } has no generation, and never charges.
team-nearest = Work on { $name }, who is slowest: { $shortfall } more saves a tile.
    .defence = Work on { $name }, who is slowest: { $shortfall } more saves a turn.
team-saves = Get to { $bonus } for { $aim }.
team-moved = This link has a team in which each hero comes with a troop. The Team view changes it, and gives out the troops for you.
    .open = Open it in the Team view
    .forget = Drop the team
team-bonus = Bonus { $bonus }: { $parts }.
team-no-bard = The bard does not help those who share a family: { $names }.
team-explain = A family's bonus grows with its members in the team. A bard gives +5% to each hero who is the only one of their family, and a second bard adds nothing. Tiles count only for heroes of their colour.

## Explanation

breakpoints-explain = The bar is { $bar } mana. A tile that hits gives 100 × (1 + bonus), here { $mana }. Reaching the bar exactly is enough, and a part of a tile counts as a whole one.
    .defence = On defence the bar is longer: { $bar } mana. A turn gives 100 × (1 + bonus), here { $mana }, and each tile that hits the hero gives three quarters of that.
breakpoints-explain-stages = A charge's own modifier, in brackets, joins the bonus. Each tile is priced at the charge in which it starts, and what is left over goes into the next.
breakpoints-explain-rounding = The arithmetic is exact. A bonus that you need is shown rounded up, and a bar that falls short rounded down.
breakpoints-assumptions = The bar starts empty, every tile hits an enemy, and bonuses add up. Ghost tiles and changes in battle are in the Battle view. The numbers come from players' calculations and the game's published configuration; Critlab has not tested them in the game.
    .defence = The bar starts empty, and the same number of tiles hits the hero each turn. Combos, which lower a tile's mana, are not modelled. Critlab has not tested these numbers in the game.

lead-battle = This hero in a battle, turn by turn
lead-breakpoints = What saves this hero a tile
    .of = { $name }: breakpoints

example-alucard = Alucard
example-average-99 = Average, stuck at 99.9%
example-gestalt-six-tiles = Gestalt in six tiles?
example-under-ailment = Under an ailment
example-gestalt-waves = Gestalt's two waves
example-ninja-rush = A ninja in Rush Attack
example-defender = A 5★ defender
