/** A telling scenario of each view. `isNew` marks those that the last release lacks. */
export const VIEWS: { name: string; link: string; isNew?: boolean }[] = [
  { name: "curves", link: "#/dnd/curves?ac=17&hit=5&dice=2d6&mod=3" },
  { name: "dice", link: "#/dnd/dice" },
  { name: "compare", link: "#/dnd/compare" },
  { name: "fight", link: "#/dnd/fight", isNew: true },
  { name: "levels", link: "#/dnd/levels", isNew: true },
  { name: "crit", link: "#/genshin/crit" },
  { name: "builds", link: "#/genshin/builds?v=2" },
  { name: "inventory", link: "#/genshin/inventory?v=2" },
  { name: "team", link: "#/genshin/team", isNew: true },
  { name: "account", link: "#/genshin/account?tab=gear", isNew: true },
  { name: "breakpoints", link: "#/mana/breakpoints?speed=average&bonus=11" },
  {
    name: "troops",
    link: "#/mana/team?team.0.speed=slow&team.0.colour=fire&team.1.speed=fast&team.1.colour=ice&troops.0.colour=fire&troops.0.kind=magic&troops.0.level=29&troops.1.colour=ice",
    isNew: true,
  },
  { name: "battle", link: "#/mana/battle?speed=dancer&cast=2" },
];
