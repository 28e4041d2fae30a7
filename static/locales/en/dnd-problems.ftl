problem-in-option = Option { $number }: { $cause }
fault-too-many-rolls = A turn has at most { $limit } rolls.
fault-too-many-uses = A turn has at most { $limit } once-a-turn rules.
fault-too-much-damage = A turn may roll at most { $limit } damage.
fault-too-much-work = Together this would take too much time or memory to work out exactly. Use fewer dice, rolls or rules.
fault-fractions-too-long = The fractions would have too many digits. Turn them off or use fewer dice.
fault-endless-dice = With these rules a die explodes on every face, so the roll never ends.
fault-blended-types = Dice of several damage types are multiplied or divided together. Write each type as a term of its own, such as 8d6[fire]/2 + 2d6[cold]/2.
