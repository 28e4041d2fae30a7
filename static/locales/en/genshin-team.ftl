team-tab = Analysis
team-tab-damage = Damage
    .title = Genshin Impact: a team's damage
team-tab-energy = Energy
    .title = Genshin Impact: the Energy Recharge that a team needs
team-tab-next = What next?
    .title = Genshin Impact: what to get next for a team

## Controls

team-side = Team to edit
team-side-members = The team
team-side-copy = The copy
team-copy = Compare with a copy
    .remove = Remove the copy
    .keep = Keep only the copy
team-start = Start from a team
    .known = Well-known teams
    .saved = Your teams from Genshin Optimizer
team-add = Add a character
team-own = Use my own characters
team-inventory = My inventory
    .none = none, so everyone has a standard build
team-build = Build and rotation
team-artifacts = KQMS
    .own = own artifacts
team-own-settings = own settings
team-play = Field time and energy
    .help = These change energy and the timing of buffs. The hits are under “Build and rotation”.
    .usual = Back to the usual
team-field = Seconds on the field
    .fact = { $seconds } s on the field
team-skills = Skill casts
    .fact = skills: { $count }
team-bursts = Bursts
    .fact = bursts: { $count }
    .never = no burst
    .free = needs no energy
    .every-other = bursts every other rotation
team-particles = Particles made
    .fact = particles: { $count }
team-feeds = Hands particles to
    .fact = { $share } to { $name }
    .nobody = Nobody
team-fed = Share handed over
team-flat = Other flat energy
    .fact = +{ $energy } flat
team-seconds = Rotation, seconds
    .fact = rotation of { $seconds } s
    .usual = Back to the usual length
team-fight = Enemies and party effects
team-enemy-particles = Colourless particles from enemies
    .fact = particles from enemies: { $count }
timing = Uptime of buffs
    .full = all in full
    .help = The share of this character's damage that has each buff. Until you set it, it follows from how long the buff lasts.
    .usual = Back to the usual
timing-window = buffs timed over { $seconds } s
timing-team = This build comes from a team: short buffs cover only a part of its damage, and it has only its own part of Lunar reactions.
    .fact = gear in its team: { $count }
    .leave = Count both in full

## Damage

team-empty = Add a character to see what the team deals.
team-damage-verdict = The team deals { $rate } a second, and { $name } deals { $share } of it.
team-verdict-rivals = Take “{ $name }”: { $rate } a second, { $lead } more than “{ $rival }”.
    .level = Take either: both deal { $rate } a second.
    .alone = Take “{ $name }”: { $rate } a second. The other deals nothing.
team-per-second = Damage a second
team-per-rotation = Damage a rotation
    .corner = In a rotation
team-members = Members
team-own-damage = Own damage
team-adds = Adds to the others by buffs
team-er-needed = ER needed
    .axis = Energy Recharge needed, %
team-has-er = has { $er }
team-er-had = ER in this build
team-card-rotation = { $total } in a rotation of { $seconds } s
team-open-search = Search my artifacts
team-unknown = Critlab's data has no “{ $key }”, who may be newer. The others are counted without them.
    .near = Critlab's data has no “{ $key }”. Did you mean { $nearest }? The others are counted without them.
team-no-weapon = { $name } has no weapon that Critlab knows, and is counted with { $weapon }.
team-short-of-er = { $name } has { $has } ER and needs { $needed }, so some bursts counted here would be missed.
team-no-energy = { $name } gets no particles, so no ER pays for the burst. It is still counted.
team-crowded = These members need about { $usual } s. All their hits are still counted in { $seconds } s.
team-supports = Standard artifacts are chosen for each member's own goal, which is not damage for: { $names }.

## Energy

team-energy-verdict = Energy Recharge needed: { $needs }.
    .some = Energy Recharge needed: { $needs }. For the rest, 100% will do.
    .none = Nobody needs extra Energy Recharge.
team-every-rotation = { $name }: { $pace }. A burst in every rotation takes { $er } ER.
team-estimated = { $name }: no figure for the particles was found, so their number is a guess.
team-energy-sources = Where the energy of a rotation comes from
team-energy-source = Source
team-energy-enemies = Enemies
team-energy-particles = From particles, at 100% ER
team-energy-flat = Flat energy
team-energy-cost = Cost of bursts
team-play-table = What is assumed

## Next steps

team-next-verdict = Best upgrade: { $step }, { $gain } for the team.
    .farmed = By levelling — { $step }, { $gain }.
    .none = No next step adds damage to this team.
team-step = Step
    .idle = Steps that add nothing here
    .all = All steps
    .talent = { $talent } to level { $level }
    .compare = Compare a step with the team
    .copies = { $weapon } (copies: { $count })
    .owned = With weapons that you own, at level 90
team-gain = The team's gain

## Explanation

team-explain-order = Each member makes their usual rotation in this party. Energy is settled first. Then standard artifacts are fitted to each member's goal and ER. Buffs follow in three steps: each member's own gear and effects, then buffs of a fixed size, and last those that read their giver's stats. What a member adds is what the others would lose without those buffs; reactions and resonance stay.
team-explain-uptime = A short buff counts in proportion: its seconds over the seconds in which the receiver deals damage. That is their time on the field, or the whole rotation for one who fights off it. A character whose damage snapshots gets all of it.
team-explain-lunar = A Lunar reaction is counted once. Its contributors each get a part, by the size and the weight of their share.
team-explain-energy = ER needed = (cost of bursts − flat energy) / energy from particles. A particle gives 3 to a character of its element and 1 to others, and a colourless one 2. In a party of four, those off the field get 60%. The caster catches the particles of a cast, unless they hand them over. Particles that come over time go by time on the field.
team-explain-next = Each gain is that of the whole team worked out anew, energy included. Other weapons count at level 90, with five stars at R1 and the rest at R5. One that leaves the team shorter of ER is not listed.
team-assumptions = There is one enemy. Rotations, field times and particle counts are estimates of usual play, and particles come at their average number, so allow some ER to spare. The order of actions and enemies' auras are not simulated.

example-xingqiu-or-yelan = Xingqiu or Yelan?
example-international-energy = ER for International
example-neuvillette-next = What next for Neuvillette?
example-flins-team = Flins's Lunar team
team-gear = Gear this team from my inventory
