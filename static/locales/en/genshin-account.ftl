account-tab = Question
account-tab-roster = Roster
    .title = Genshin Impact: who has the most to gain
    .explain = Each character is searched as in Inventory, with their own goal, party and limits, as if every piece were free. “Standard” is the same character and weapon in the usual set, with the substats of the KQM standard, a common yardstick for a decent build.
account-tab-gear = Gear
    .title = Genshin Impact: gearing several characters at once
    .explain = Each character first takes their own best build. Where two want one piece or weapon, both ways of settling that are followed, the more promising first, until no way that is left could beat the best assignment found. In the game, taking a piece from a character gives them the one that comes off, and the swaps allow for that.
account-tab-upgrades = Upgrades
    .title = Genshin Impact: which artifacts to level
    .explain = A piece is levelled to its end while the rest of the inventory stays as it is. Every way for its rolls to fall is counted, with every tier and every new substat, and for each the other four pieces are chosen afresh. The chance is that the character's best build gets better. The gain is its mean rise, with the bad outcomes counted as nothing.
account-tab-artifacts = Artifacts
    .title = Genshin Impact: the artifacts that cannot help
    .explain = A piece may help a character if some rolls would put it into a build as good as their second choice: the best that is left when the other played characters have taken their own best pieces. It is marked if it can help none of them, and none of them wears it.
account-assumptions = Characters are as the inventory has them, in their usual rotation and party and with their usual ER, unless you have changed their settings here or in Inventory.
account-column = Columns
    .character = Character
    .now = Now
    .best = Best
    .standard = Standard
    .after = After
    .alone = Alone
    .gain = Gain
    .change = Change
    .gear = Gear
    .remark = Remarks
    .number = No.
    .step = Swap
    .piece = Piece
    .id = Id
account-nobody = Tick the characters whom you play.
account-so-far = { $done } of { $count } characters so far.
account-usual = You have not chosen your characters yet, so this is for those whom you have raised furthest: { $names }.
account-unfinished = There was no time left for { $names }. Narrow their searches, or tick fewer characters.
account-without-build = No build fits the limits of { $names }, so nothing is rated for them.

## Members

account-members = Characters you play
    .geared = Geared at once
    .others = Also played
    .benched = Not played
    .usual = The characters raised furthest
    .own = (own settings, checksum { $code })
    .limits = limits and locks: { $count }
    .add = Add a character
    .settings = Goal, party and limits
    .foreign = These characters came with a link, a team or an example. Your own ticks are kept apart.
    .back = Back to my characters
    .adopt = Make these mine
account-played = I play { $name }
account-geared = Gear
account-weight = Weight

## Roster

account-roster = { $name } has the most to gain: pieces that you own give { $amount }, { $gain } more than now.
    .played = Of those you play, { $name } has the most to gain: pieces that you own give { $amount }, { $gain } more than now.
    .none = Nobody here gains from other pieces that you own.
    .empty = The inventory lists no characters. Add those whom you play.
    .axis = Gain over their present gear
    .note = Each best is for that character alone, so several may want one piece. The Gear tab shares the pieces out.
account-row = Remarks
    .nothing-fits = no build fits the limits
    .wears = wears { $count } of 5
    .short-of-er = present gear is under { $er } ER

## Gear

account-goal = Make the most of
account-goal-shares = Each one's share of their best
account-goal-total = Total damage
account-least-gain = Skip swaps that gain under
    .fact = no swap that gains under { $gain }
account-keep-supports = Supports keep their sets
account-reserved = Reserved gear
    .add = Reserve a character's gear
    .short = Reserve
account-gear = Make { $count } { $count ->
        [one] swap
       *[other] swaps
    } for { $gain } more than now.
    .less = To meet the limits, make { $count } { $count ->
        [one] swap
       *[other] swaps
    }, for { $gain } less than now.
    .for-er = To give everyone the ER that they need, make { $count } { $count ->
        [one] swap
       *[other] swaps
    }. That is { $gain } less than now, where bursts count as always ready.
    .plain = Make { $count } { $count ->
        [one] swap
       *[other] swaps
    }.
    .keep = Swap nothing: this is the best that they can wear.
    .keep-small = Swap nothing: no swap gains enough.
    .share = Together they reach { $share } of what each could have alone.
    .unproven = Unproven.
    .nobody = Choose whom to gear.
    .now = { $name } now
    .axis = Share of own best
account-gap = Time ran out. The best assignment is at most { $gap } better than this one.
account-proof = Proven: no other way to share out these pieces and weapons adds up to more. Each member's teammates count as their settings describe them.
    .settled = These members buff one another, and their gear settled in round { $rounds }. Proven: with the buffs that this gear gives, no other way to share out the pieces adds up to more. A change that pays only when several members make it together is not ruled out.
    .unsettled = These members buff one another, and their gear was still changing in round { $rounds }. It was chosen for the buffs of the round before; the figures are for the buffs that it gives itself.
account-skipped = Swaps skipped: { $count }. Together they would add { $gain }.
account-kept = Sets kept for the party's sake: { $sets }. Untick “Supports keep their sets” to allow others.
account-repeated = A character is listed twice or is generic, so these swaps cannot be made in the game.
account-robbed = This takes pieces from teammates or others whom you play: { $names }. Gear them too, or reserve their gear.
account-mixed-goals = These goals are in different units, so their sum favours the largest. Each one's share of their best is fairer.
account-steps = Swaps, in order
account-step = { $what } — from { $name }
    .free = { $what } — not worn
account-bystanders = Others whose gear changes
    .loss = gives up { $count }, { $gain }
account-undressed = They cannot all be dressed at once.
    .alone = No build fits { $name }.
    .unproven = No way to dress them all was found in time.
    .scarce = Too few pieces are allowed for: { $slots }.
    .ways = You could { $ways }.
    .fewer = Gear fewer characters at once, or ease several limits.
    .reservations = release the reserved gear
    .kept-sets = let supports change sets
account-apply = Apply to my inventory
    .export = Export the result as GOOD
    .piece = Save to my inventory
    .done = Your stored inventory is changed. The game is not: make the same swaps there. The undo arrow takes it back.
    .swaps = Swaps to make in the game
    .piece-done = The piece is in your stored inventory.
    .sample = The sample cannot be changed. Import your own inventory first.
    .failed = The inventory could not be changed, and is as it was.

## Upgrades

account-odds = Level this for { $name }: { $piece }. The chance of a better build is { $chance }, and the mean gain { $gain }.
    .none = No unlevelled piece can improve the best build of anyone you play.
    .all-levelled = Every piece is levelled already.
    .chance = { $chance } chance
    .axis = Mean gain
    .line = { $name }: { $chance } chance, mean gain { $gain }
    .cost = { $exp } EXP and Mora
    .note = Unlevelled pieces: { $rated }. With a chance: { $hopeful }. Listed: { $listed }. Each is rated alone, so once one has rolled well the others are worth less.
account-hand = For { $name }, the chance of a better build is { $chance }, and the mean gain { $gain }.
    .levelled = It makes the best build of { $name } better by { $gain }.
    .none = No rolls can make this piece improve the best build of anyone you play.
    .lacks-set = Pick the piece's set.
    .lacks-lines = Add { $count } more { $count ->
        [one] substat
       *[other] substats
    }: tap a stat, and then its value.
    .impossible = The game has no such piece: { $flaw }
    .note = The piece is rated against the best build without it.
    .replaces = in place of { $id }
    .new = Add a piece by hand
    .title = A piece by hand
    .close = Close the piece
    .edit = Roll or edit
    .set = Pick a set
    .line = Add a substat
    .roll = { $stat }: add { $amount }
    .rolled = Tap what the next roll adds.
    .is-waiting = The fourth substat is not active yet
    .switch-on = Level to +4
account-slot = Slot
account-main = Main stat
account-level = Level
account-piece = Piece
    .waiting = { $line } (not active yet)
    .useless = Cannot help anyone you play
    .helps = May help: { $names }

## Artifacts

account-list = { $count } of { $all } artifacts cannot help anyone you play, even with perfect rolls.
    .guessed = { $count } of { $all } artifacts cannot help the characters raised furthest. Add all whom you play before you use any as fodder.
    .only = This holds only for these characters and their present goals: { $names }. Critlab deletes nothing.
    .unmarked = Nothing is marked, since not every character could be checked.
    .axis = Pieces that cannot help
    .of = { $count } owned · useless
    .matching = Pieces that pass the filters: { $count }.
account-show = Show
account-show-all = All
account-show-unlevelled = Unlevelled
account-show-unworn = Not worn
account-show-useless = Cannot help
account-filter-set = Set
account-any = Any
account-page = Page { $page } of { $pages }
    .previous = Previous
    .next = Next

example-gear-four = Four carries, one inventory
example-hu-tao-upgrades = What to level for Hu Tao
example-new-piece = Is this flower worth it?
example-useless-pieces = What can be fodder
