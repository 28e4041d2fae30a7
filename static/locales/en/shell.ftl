list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-more = and { $count } more
list-counted = { $count } (checksum { $code })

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
    .with-result = Link copied. It holds the pieces of this build, so others see the same.
    .without-inventory = Link copied. It holds the search, but not your inventory.
share-text = Copy as text
    .done = Text copied
    .failed = The browser would not copy the text.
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

leads = Carry on with these inputs
controls = Inputs
result = Result
examples = Examples
reset = Reset
dismiss = Dismiss
slider-for = { $label }, slider
number-read = Read as { $number }, not as thousands.
    .thousands = Read as { $number }: the comma marks thousands.
refused = “{ $field }” has an error, so this is the result from before.
    .discard = Discard the text
    .first = First mend “{ $field }”: it has an error.
hint = What it does: { $name }
show-table = Table
show-more = Show more ({ $shown } of { $total } rows shown)
show-earlier = Show earlier rows ({ $shown } of { $total } shown)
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
    .done = Cancelled. What you see is the result from before.

## Keeping work

undo = Undo
redo = Redo
to-details = Details
to-controls = Back to the settings
other-tab = This view was also changed in another tab. That version is now among the saved scenarios, and Undo leads to it.
    .name = From another tab
storage-not-kept = This browser may erase stored work when space runs short, and Safari does after a week without a visit. Export a copy from “Saved scenarios”, the bookmark button, or install the page.
places-unsaved = The browser does not let Critlab remember your changes. Copy the link to keep them.
saved = Saved scenarios
    .help = They stay in this browser.
saved-name = Name for this scenario
saved-save = Save
    .failed = Not saved: the browser's storage is full or blocked. Copy the link instead.
    .already = Saved
    .over = Overwrite
saved-done = Saved.
    .overwritten = “{ $name }” is overwritten.
    .renamed = “{ $name }” is renamed.
    .removed = “{ $name }” is removed.
saved-undo = Undo that
saved-rename = Rename: { $name }
    .done = Rename
saved-overwrite = Overwrite with what is open: { $name }
saved-unnamed = Unnamed
saved-unreadable = A record that is damaged or from a newer Critlab. Export keeps it.
saved-export = Export all
saved-import = Import
    .done = Added: { $added } of { $all }.
    .partly = Could not be read: { $count }. { $first }
    .failed = The browser's storage is full or blocked, so only those in the list below were added. Keep the file.
    .settings = Heroes, troops, teams and characters' settings taken from the file: { $count }.
    .known = Already here: { $count }.
fault-no-link = This entry has no link.
