fault-not-tiles = Write a turn's tiles as counts of hits and ghosts, such as 3h2g.
fault-too-much-chance = This battle can go in too many ways to work out exactly. Use fewer events that have a chance, or fewer turns.
fault-too-many-breakpoints = With a bonus this low there are too many breakpoints to list.
