fault-not-tiles = Write a turn's tiles as counts of hits and ghosts, such as 3h2g.
fault-too-much-chance = This battle can go in too many ways to work out exactly. Use fewer events that have a chance, or fewer turns.
fault-too-many-breakpoints = With a bonus this low there are too many breakpoints to list.
fault-no-such-troop = The pinned troop is not in the list, whose places count from 0.
fault-troop-of-other-colour = The pinned troop is of another colour than the hero.
fault-troop-pinned-twice = That troop is already pinned to another hero.
