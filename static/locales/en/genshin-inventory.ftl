search-title = Genshin Impact: the best builds of an inventory
    .best = Genshin Impact: the best build of an inventory
search-chart = Chart
search-chart-swaps = What to swap
search-chart-builds = Top list
search-chart-energy = Cost of energy

## Import

inventory-counts = { $artifacts ->
        [one] { $artifacts } artifact
       *[other] { $artifacts } artifacts
    }, { $weapons ->
        [one] { $weapons } weapon
       *[other] { $weapons } weapons
    }, { $characters ->
        [one] { $characters } character
       *[other] { $characters } characters
    }
inventory-sample = Sample inventory
    .note = This is a sample inventory, generated from the game's drop odds. Import your own to see your builds.
inventory-import = Import a file
    .uid = That is a UID. Open this address, copy all of the page, and paste that here:
    .drop = You can also drop the file on this page. It stays on this device.
    .done = Imported, and stored on this device. The undo arrow above takes it back.
    .failed = { $cause } Your inventory is as it was.
    .no-artifacts = The file has no artifact that can be used.
    .unsaved = The browser would not store it, so it lasts only until this page closes. Any earlier inventory is still stored.
    .reading = Reading the file…
inventory-paste = Or paste it, or a UID
inventory-offer = Replace everything
    .merge = Update artifacts only
    .now = You have
    .file = In the file
    .artifacts = Artifacts
    .weapons = Weapons
    .characters = Characters
inventory-export = Export as GOOD
inventory-remove = Remove
inventory-damaged = The stored inventory cannot be read by this version. It is left in place until you import another or remove it.
inventory-how = How to get a file
    .good = Everything that you own: export a GOOD file (versions 1 to 3) from a scanner such as Inventory Kamera or Irminsul, or from the settings of Genshin Optimizer.
    .enka = Only your showcased characters: open enka.network/api/uid/ followed by your UID, and save or copy the page.
    .limit = A file may have 32 MB and 50,000 artifacts.
inventory-problems = Remarks on the file: { $count }
inventory-owned = level { $level }, C{ $constellation }
inventory-search = Search my artifacts for this build
section-artifacts = Artifact { $number }
section-weapons = Weapon { $number }
section-characters = Character { $number }
flaw-not-an-entry = this is not an entry with fields.
flaw-missing = { $field } is missing.
flaw-out-of-range = { $field } is “{ $value }”, and must be a whole number from { $min } to { $max }.
flaw-unknown-key = { $field } cannot be “{ $value }”.
flaw-unknown = Critlab's data has no “{ $value }”, which may be newer.
flaw-main-stat = this slot cannot have the main stat “{ $value }”.
flaw-repeated-stat = the substat “{ $value }” repeats another stat of the piece.
flaw-too-many-substats = “{ $value }” is a fifth substat.
flaw-no-substats = it has no substats, though every such piece does.
flaw-impossible-value = no rolls add up to “{ $value }”.
flaw-too-many-rolls = its substats need more than the { $max } rolls that level { $value } allows.
flaw-wrong-ascension = ascension { $value } does not go with its level.
flaw-shown-talents = a talent level of { $value } includes what constellations add.
    .fix = The talents are taken as { $fix }.
flaw-fix = Probably { $fix }.
flaw-kept = Kept, without a set bonus.
    .worn = Their pieces still count as worn.
    .unused = Kept in the inventory, but not calculated.
flaw-kept-bare = Kept, with its main stat alone.
flaw-set-aside = Set aside.

## Options

search-options = Main stats, number of builds
search-top = Builds to show
    .fact = top { $count }
search-sets = Sets
search-sets-any = Any
search-sets-4 = 4 pieces
    .fact = four pieces of a set
search-sets-2-2 = 2 + 2
    .fact = two and two pieces
search-among = Require a set
    .fact = required sets
search-set-effects = Change a set's conditions
    .help = Every set's effect counts wherever this character and party can meet it.
    .first-kit = In this older link, a set's effects that depend on the fight are off until you add the set here.
search-limit = Add a limit
search-min = At least
search-max = At most
search-mains = Main stats. A slot with none listed may have any.
    .any = any main stats
search-weapons = Try all my weapons too
    .fact = the best weapon owned
search-spare-others = Take nothing from other characters
    .fact = nothing taken from others
search-levelled = Count every piece as fully levelled
    .fact = main stats as if fully levelled
piece-locked = Locked
search-pieces = Pieces locked: { $locked }, excluded: { $excluded }. They are listed above the builds.
piece-excluded = Excluded
piece-lock = Lock
piece-exclude = Exclude
piece-unknown = A piece that this inventory lacks
piece-free = not worn
piece-worn = on { $name }
    .traveler = the Traveler

## The answer

search-verdict = Wear { $sets }: { $amount }.
    .more = Wear { $sets }: { $amount }, { $gain } more than now.
    .less = Within these limits, wear { $sets }: { $amount }, { $gain } less than now.
    .worn = Keep { $sets }: nothing beats its { $amount }.
    .shared = The build from the link, { $sets }: { $amount }.
    .unproven = Unproven: the best found is { $sets }, with { $amount }.
search-swaps = Swap { $count } { $count ->
        [one] piece
       *[other] pieces
    }.
    .title = What to put on
search-runner-up = Other choices
    .best = Best: { $gear }
    .shared = { $gear }
    .fewer-swaps = { $count ->
        [one] One swap
       *[other] { $count } swaps
    }: { $gear }
    .takes-nothing = Nothing from others: { $gear }
    .other-sets = Other sets: { $gear }
search-shared = These pieces came with the link, so no inventory is searched.
    .fact = Pieces from a link
    .search = Search my artifacts instead
search-this-build = This build
search-team-er = The team needs { $er }: { $value }
piece-crit-value = CV { $value }
    .all = Crit value
piece-rolls = Rolls: { $count }
card-level = Level { $level }
card-own-damage = Own damage
search-whose = Sample inventory.
    .sample-instead = Sample inventory, not the sender's.
    .own-instead = Your inventory, not the one that this was made for.
search-made-on = This search was made for an inventory of { $count } { $count ->
        [one] artifact
       *[other] artifacts
    }, and a link carries none. For the same builds, import that file.
    .fact = made for { $count } { $count ->
        [one] artifact
       *[other] artifacts
    }
search-unfinished = There was no time left for the cost of energy. Try it with one weapon, or with fewer maximums.
    .chart = The search ran out of time, so the chart stops at { $er } ER. It goes further with one weapon, or with fewer maximums.
    .maximums = The search ran out of time on your limits for { $stats }. Raise or remove a maximum.
    .weapons = The search ran out of time on your { $count } weapons. Pick one of them, or choose main stats or a set.
    .pieces = The search ran out of time on your { $count } artifacts. Choose main stats or a set, or ask for fewer builds.
search-energy = Take ER up to { $er }: it costs nothing.
    .cost = ER is free up to { $er }; your { $wanted } costs { $loss } of the result.
search-nothing-fits = No build fits. You could { $ways }.
    .several = No build fits, and easing one limit is not enough.
    .some = No build fits these limits.
    .unproven = Unproven: no build that fits was found, though there may be one.
    .empty = No build can be made: the inventory has no { $slots }.
    .ways = Try some of these together: { $ways }.
relax-minimum = lower the minimum of { $stat }
    .to = lower the minimum of { $stat } to { $most }
relax-maximum = raise the maximum of { $stat }
relax-sands = allow other sands
relax-goblet = allow other goblets
relax-circlet = allow other circlets
relax-sets = allow any sets
relax-locked = unlock pieces
relax-excluded = bring excluded pieces back
relax-others = allow others' gear
relax-weapons = use the chosen weapon in place of the owned ones
search-no-set = mixed pieces
search-worn = Now worn
search-found = Found, no. { $number }
search-totals = In a fight: { $totals }
search-gain = { $gain } vs worn
    .behind = { $gain } vs best
search-weapon = Weapon: level { $level }, { $wearer }
search-open = Open in Builds
search-best-damage = The best build
axis-required-er = Required Energy Recharge
search-worn-incomplete = The build now worn has only { $count } of five usable pieces, so the gain is overstated.
search-missing = Locked or excluded pieces that this inventory lacks, and that are ignored: { $count }.
search-worn-short-of-er = What is worn now has { $er } ER, and the search asks for { $least }. Lower “Energy Recharge needed” if that is enough for you.
search-owned-otherwise = This is not the character as you have them: yours is level { $level }, C{ $constellation }. The ↶ button beside the name takes yours.
search-unowned = Not in your inventory, and counted with standard builds: { $names }. Replace them under “Party”.
search-verdict-second = The teammates gain nothing more from other artifacts. { $sets } gives { $amount }, against { $other } now.
search-conditions-off = These sets were counted with their effect off: { $sets }.
search-explain = Builds are split by their set bonuses. A piece is dropped only when as many others as you asked for are at least as good in every stat that matters. The rest are searched in groups, and a group is skipped only when even its best stats together could not make the list. So no better build exists.
    .unproven = Builds are searched in groups, the likeliest first. The search stops after some ten seconds, and this one had not been through all the groups by then.
    .effort = Builds to choose from: { $candidates }. Builds and bounds evaluated: { $evaluations }.
search-assumptions = Substats count as the game shows them, and future rolls never do. The character's level, talents and weapon are those in the controls.

example-raiden-catch = Raiden's opening slash
example-raiden-catch-er250 = The same at 250% ER
example-raiden-energy = What energy costs
example-hu-tao-search = Hu Tao vaporising
example-nahida-search = Nahida with Spread
example-xiangling-weapons = Xiangling, weapons too
inventory-roster = See who has the most to gain
