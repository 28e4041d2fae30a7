//! A valid file with an object of every type in it, and the ways to break it.

use serde_json::{Value, json};

pub(super) fn sample() -> Value {
    let name = json!({"en": "Name", "ru": "Имя"});
    let growth = json!({"base": 10, "curve": 0});
    let by_skill = json!({"by": "skill", "values": vec![100; 15]});
    let by_refinement = json!({"by": "refinement", "values": [1, 2, 3, 4, 5]});
    let hit = |id: &str, talent: &str, element: &str| {
        json!({"id": id, "name": name, "kind": talent, "talent": talent, "element": element,
            "terms": [{"stat": "atk", "value": by_skill}]})
    };
    json!({
        "game": "1.0",
        "curves": [[1]],
        "characters": [{
            "key": "Amber", "id": 1, "name": name, "rarity": 4, "element": "pyro", "weapon": "bow",
            "hp": growth, "atk": growth, "def": growth,
            "bonus": {"stat": "em", "ascension": [0]},
            "boosts": [{"constellation": 3, "talent": "skill"}],
            "hits": [
                hit("normal-shot", "normal", "physical"),
                hit("skill-puppet", "skill", "pyro"),
                hit("burst-rain", "burst", "pyro"),
            ],
            "kit": {
                "effects": [
                    {"stat": "infusion", "value": 1, "kinds": ["normal"], "ascension": 4},
                    {"stat": "damage", "value": by_skill, "hits": ["skill-puppet"], "constellation": 6},
                ],
                "rotation": [{"hit": "normal-shot", "count": 2, "reaction": "melt"}],
            },
        }],
        "weapons": [{
            "key": "Rust", "id": 2, "name": name, "rarity": 4, "type": "bow", "max_level": 90,
            "refinements": 5, "atk": growth, "bonus": {"stat": "em", "growth": growth},
            "passive": {"effects": [
                {"stat": "damage", "value": -10, "kinds": ["charged"]},
                {"stat": "atk", "value": by_refinement, "of": "hp", "above": 100, "cap": by_refinement},
                {"stat": "atk-percent", "value": -10},
            ]},
        }],
        "sets": [{
            "key": "Gambler", "id": 3, "name": name, "rarities": [4],
            "bonus": {"effects": [{"stat": "damage", "value": 20, "pieces": 2}], "omits": ["cooldown"]},
        }],
        "team": [
            {"key": "Food", "name": name, "buff": {
                "conditions": [{"id": "dish", "name": name, "max": 2, "usual": 1, "options": [name, name]}],
                "effects": [{"stat": "atk", "steps": [100, 200], "when": ["dish"]}],
            }},
            {"key": "Amber", "name": name, "buff": {"omits": ["utility"]}},
        ],
    })
}

/// An object of the sample: its JSON pointer, and its place in a complaint.
pub(super) type Part = (&'static str, &'static str);

const CHARACTER: Part = ("/characters/0", "characters.Amber");
const HIT: Part = ("/characters/0/hits/2", "characters.Amber.hits");
const TERM: Part = ("/characters/0/hits/2/terms/0", "characters.Amber.hits.burst-rain.terms.0");
const KIT: Part = ("/characters/0/kit", "characters.Amber.kit");
const INFUSION: Part = ("/characters/0/kit/effects/0", "characters.Amber.kit.effects.0");
const KIT_EFFECT: Part = ("/characters/0/kit/effects/1", "characters.Amber.kit.effects.1");
const ACTION: Part = ("/characters/0/kit/rotation/0", "characters.Amber.kit.rotation.0");
const WEAPON: Part = ("/weapons/0", "weapons");
const PASSIVE: Part = ("/weapons/0/passive", "weapons.Rust.passive");
const PENALTY: Part = ("/weapons/0/passive/effects/0", "weapons.Rust.passive.effects.0");
const CONVERSION: Part = ("/weapons/0/passive/effects/1", "weapons.Rust.passive.effects.1");
const SET: Part = ("/sets/0", "");
const SET_BONUS: Part = ("/sets/0/bonus", "sets.Gambler.bonus");
const SET_EFFECT: Part = ("/sets/0/bonus/effects/0", "sets.Gambler.bonus.effects.0");
const TEAMMATE: Part = ("/team/1", "team");
const FOOD: Part = ("/team/0/buff", "team.Food.buff");
const DISH: Part = ("/team/0/buff/conditions/0", "team.Food.buff.conditions");
const STEPS: Part = ("/team/0/buff/effects/0", "team.Food.buff.effects.0");

/// A part, the fields to set in it, and how the complaint goes on after the part's place.
#[rustfmt::skip]
pub(super) const BREAKAGES: &[(Part, &str, &str)] = &[
    (CHARACTER, r#""name": {"en": " ", "ru": "Эмбер"}"#, ".name.en: is blank"),
    (CHARACTER, r#""hits": []"#, ".hits: needs a hit"),
    (CHARACTER, r#""rarity": "four""#, ": invalid type"),
    (WEAPON, r#""name": {"en": "Rust", "ru": ""}"#, ".Rust.name.ru: is blank"),
    (WEAPON, r#""key": "rust""#, ".rust: a key is an English name in PascalCase"),
    (WEAPON, r#""key": "Rusty Bow""#, ".Rusty Bow: a key is an English name in PascalCase"),
    (SET, r#""name": {"en": "", "ru": "Игрок"}"#, "sets.Gambler.name.en: is blank"),
    (SET, r#""key": "RUST""#, "RUST: a link cannot tell it from the earlier `Rust`"),
    (SET, r#""key": "Amber""#, "Amber: a link cannot tell it from the earlier `Amber`"),
    (TEAMMATE, r#""name": {"en": "", "ru": "Эмбер"}"#, ".Amber.name.en: is blank"),
    (TEAMMATE, r#""key": "Food""#, ".Food: a link cannot tell it from the earlier `Food`"),

    (HIT, r#""id": "burst-Rain""#, ".burst-Rain: an id is lower-case words"),
    (HIT, r#""id": "skill-puppet""#, ".skill-puppet: a link cannot tell it from"),
    (HIT, r#""talent": "skill""#, ".burst-rain: the id must start with its talent"),
    (HIT, r#""name": {"en": "Rain", "ru": ""}"#, ".burst-rain.name.ru: is blank"),
    (HIT, r#""strikes": 1"#, ".burst-rain.strikes: must be 2 or more"),
    (HIT, r#""constellation": 7"#, ".burst-rain.constellation: must be from 1 to 6"),
    (HIT, r#""terms": []"#, ".burst-rain.terms: needs a term"),
    (HIT, r#""kind": "aimed""#, ".burst-rain: unknown variant `aimed`"),
    (TERM, r#""stat": "er""#, ".stat: must be hp, atk, def or em"),
    (TERM, r#""value": -1"#, ".value: only a weapon's"),
    (TERM, r#""value": {"by": "burst", "values": [1, 2, 3, 4, 5]}"#, ".value: needs 15 values"),

    (KIT, r#""rotation": []"#, ".rotation: a kit needs one"),
    (KIT, r#""effects": [], "omits": ["infusion"]"#, ".rotation.0.reaction: a physical hit cannot have melt"),
    (PASSIVE, r#""rotation": [{"hit": "normal-shot", "count": 1}]"#, ".rotation: only for a kit"),
    (ACTION, r#""hit": "normal-kick""#, ".hit: unknown hit `normal-kick`"),
    (ACTION, r#""count": 0"#, ".count: must be above 0"),
    (ACTION, r#""reaction": "spread""#, ".reaction: a pyro hit cannot have spread"),
    (ACTION, r#""reaction": "overloaded""#, ".reaction: a pyro hit cannot have overloaded"),
    (ACTION, r#""times": 2"#, ": unknown field `times`"),

    (PASSIVE, r#""effects": []"#, ": has neither `effects` nor `omits`"),
    (SET_BONUS, r#""omits": ["luck"]"#, ".omits: unknown omission `luck`"),
    (SET_BONUS, r#""omits": ["energy", "energy"]"#, ".omits: lists something twice"),

    (FOOD, r#""effects": [{"stat": "atk", "value": 1}]"#, ".conditions.dish: no effect uses it"),
    (FOOD, r#""conditions": [
        {"id": "dish", "name": {"en": "A", "ru": "А"}, "max": 2, "usual": 0},
        {"id": "di-sh", "name": {"en": "B", "ru": "Б"}, "max": 2, "usual": 0}
    ]"#, ".conditions.di-sh: a link cannot tell it from the earlier `dish`"),
    (DISH, r#""id": "hot--dish""#, ".hot--dish: an id is lower-case words"),
    (DISH, r#""name": {"en": "", "ru": "Блюдо"}"#, ".dish.name.en: is blank"),
    (DISH, r#""options": [{"en": "Soup", "ru": ""}]"#, ".dish.options.0.ru: is blank"),
    (DISH, r#""max": 0, "options": []"#, ".dish.max: must be 1 or more"),
    (DISH, r#""max": 3"#, ".dish.max: differs from the number of options"),
    (DISH, r#""usual": 3"#, ".dish.usual: must be from 0 to `max`"),
    (DISH, r#""usual": -1"#, ".dish.usual: must be from 0 to `max`"),
    (DISH, r#""usual": 0.5"#, ".dish: invalid type"),

    (SET_EFFECT, r#""stat": "pyro-damage""#, ".stat: an element's DMG bonus is `damage`"),
    (SET_EFFECT, r#""stat": "luck""#, ": unknown variant `luck`"),
    (SET_EFFECT, r#""value": null"#, ": needs either `value` or `steps`"),
    (STEPS, r#""value": 1"#, ": needs either `value` or `steps`"),
    (STEPS, r#""steps": [1, 2, 3]"#, ".steps: needs one amount for each value"),
    (STEPS, r#""when": []"#, ".steps: needs one amount for each value"),
    (STEPS, r#""when": ["dish", "drink"]"#, ".when: unknown condition `drink`"),
    (STEPS, r#""when": ["dish", "dish"]"#, ".when: lists something twice"),
    (INFUSION, r#""value": 2"#, ".value: must be 1 for infusion"),

    (STEPS, r#""steps": [1, -2]"#, ".steps.1: only a weapon's"),
    (SET_EFFECT, r#""value": -1"#, ".value: only a weapon's"),
    (PENALTY, r#""stat": "crit-rate""#, ".value: only a weapon's"),
    (PENALTY, r#""of": "em""#, ".value: only a weapon's"),
    (CONVERSION, r#""value": {"by": "refinement", "values": [1, 2, 3, 4, -5]}"#, ".value: only a weapon's"),
    (CONVERSION, r#""cap": -1"#, ".cap: only a weapon's"),
    (CONVERSION, r#""above": -1"#, ".above: must not be negative"),
    (CONVERSION, r#""cap": {"by": "refinement", "values": [1]}"#, ".cap: needs 5 values"),
    (PENALTY, r#""value": {"by": "skill", "values": []}"#, ".value: only a character scales with a talent"),
    (KIT_EFFECT, r#""value": {"by": "refinement", "values": []}"#, ".value: only a weapon scales with"),

    (CONVERSION, r#""of": "crit-rate""#, ".of: must be hp, atk, def, em or er"),
    (CONVERSION, r#""of": null"#, ".above: needs `of`"),
    (CONVERSION, r#""of": null"#, ".cap: needs `of`"),
    (STEPS, r#""cap_of_base": 400"#, ".cap_of_base: needs `of`"),
    (KIT_EFFECT, r#""reads_final": true"#, ".reads_final: needs `of`"),
    (CONVERSION, r#""stat": "healing""#, ".of: not allowed for healing"),
    (KIT_EFFECT, r#""stat": "multiplier", "converted": true"#, ".converted: not allowed for multiplier"),
    (CONVERSION, r#""reads_final": true"#, ".reads_final: not allowed for atk"),
    (CONVERSION, r#""stat": "em", "cap": null, "cap_of_base": 400"#, ".cap_of_base: not allowed for em"),
    (CONVERSION, r#""cap": null, "cap_of_base": 0"#, ".cap_of_base: must be above 0"),
    (CONVERSION, r#""cap_of_base": 400"#, ": has both `cap` and `cap_of_base`"),

    (STEPS, r#""kinds": ["skill"]"#, ".kinds: not allowed for atk"),
    (INFUSION, r#""elements": ["own"]"#, ".elements: not allowed for infusion"),
    (SET_EFFECT, r#""stat": "crit-streak", "reactions": ["melt"]"#, ".reactions: not allowed for crit-streak"),
    (KIT_EFFECT, r#""stat": "reaction""#, ".hits: not allowed for reaction"),
    (KIT_EFFECT, r#""hits": ["skill-doll"]"#, ".hits: unknown hit `skill-doll`"),
    (SET_EFFECT, r#""hits": ["skill-puppet"]"#, ".hits: unknown hit `skill-puppet`"),
    (KIT_EFFECT, r#""hits": ["skill-puppet", "skill-puppet"]"#, ".hits: lists something twice"),
    (SET_EFFECT, r#""kinds": ["skill", "skill"]"#, ".kinds: lists something twice"),
    (SET_EFFECT, r#""elements": ["geo", "geo"]"#, ".elements: lists something twice"),
    (SET_EFFECT, r#""reactions": ["melt", "melt"]"#, ".reactions: lists something twice"),
    (SET_EFFECT, r#""wielders": ["bow", "bow"]"#, ".wielders: lists something twice"),

    (SET_EFFECT, r#""pieces": 0"#, ".pieces: must be 2 or 4"),
    (SET_EFFECT, r#""pieces": 3"#, ".pieces: must be 2 or 4"),
    (PENALTY, r#""pieces": 2"#, ".pieces: only for a set"),
    (PENALTY, r#""constellation": 1"#, ".constellation: only for a kit"),
    (STEPS, r#""ascension": 1"#, ".ascension: only for a kit"),
    (KIT_EFFECT, r#""constellation": -1"#, ".constellation: must be from 1 to 6"),
    (KIT_EFFECT, r#""ascension": 7"#, ".ascension: must be from 1 to 6"),
];
