list-and = { $first } and { $last }
list-or = { $first } or { $last }

## Header

tagline = Exact game maths
nav-games = Games
nav-views = Calculators
game-dnd = D&D 5e
    .short = D&D
game-genshin = Genshin Impact
    .short = Genshin
game-mana = Empires & Puzzles
    .short = E&P
# In the language that it leads to.
language-switch = Переключить на русский
theme-light = Light theme
theme-dark = Dark theme

## Sharing

share = Share
share-link = Copy link
    .done = Link copied
    .failed = The browser would not copy the link. Take it from the address bar.
share-image = Copy image
    .done = Image copied
    .failed = The browser would not copy the image. Download it instead.
share-png = Download PNG
    .failed = The picture could not be made.
share-csv = Download CSV
    .failed = The file could not be made.
share-sheet = Send to…
    .failed = The system would not share this. Copy the link instead.

## Controls and results

controls = Inputs
result = Result
examples = Examples
reset = Reset
dismiss = Dismiss
slider-for = { $label }, slider
show-table = Table
show-more = Show more ({ $shown } of { $total } rows shown)
chart-description = Chart: { $y } over { $x }. Arrow keys read its values.
formula-factors = The factors. Open one for its sources.
explanation = How this is calculated
assumptions = Assumptions.
calculating = Calculating…
worker-silent = The calculation has gone quiet. It may have stopped, or this device may just be slow.
file-unreadable = The file could not be read.
link-damaged = Part of this link could not be read. The rest is open, with defaults in the gaps.
link-unreadable = This link could not be opened.
link-more-problems = …and { $count } more

quoted = “{ $text }”
remove = Remove: { $name }
add = Add
add-to = Add: { $name }
search = Search
search-nothing = Nothing matches.
search-more = Narrow the search to see { $count } more.
loading = Loading…
retry = Try again
cancel = Cancel
    .done = Cancelled. What is shown is not for these inputs.

## Keeping work

undo = Undo
redo = Redo
to-details = Go to the numbers
places-unsaved = The browser does not let Critlab remember your changes. Copy the link to keep them.
saved = Saved scenarios
    .help = They stay in this browser. Export them to keep a copy or to move them.
saved-name = Name for this scenario
saved-save = Save
    .done = Saved.
    .failed = Not saved: the browser's storage is full or blocked. Copy the link instead.
saved-unnamed = Unnamed
saved-unreadable = A record that is damaged or from a newer Critlab. Export keeps it.
saved-remove = Remove “{ $name }”?
saved-export = Export all
saved-import = Import
    .done = Added: { $added } of { $all }. Any others were here already.
    .partly = { $done } Entries that could not be read: { $count }. { $first }
    .failed = The browser's storage is full or blocked, so only those in the list below were added. Keep the file.
fault-no-link = This entry has no link.
