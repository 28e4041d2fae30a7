//! Rewrites Enka.Network's reply as GOOD. Whatever is odd in it is passed on, for GOOD's reader to list.

use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::artifact::STAT_KEYS;
use super::entry::{number, text};
use crate::genshin::data::Catalog;
use crate::genshin::error::InventoryError;
use crate::ranked::SortByNumber;
use crate::record::Located;

const SLOTS: [(&str, &str); 5] = [
    ("EQUIP_BRACER", "flower"),
    ("EQUIP_NECKLACE", "plume"),
    ("EQUIP_SHOES", "sands"),
    ("EQUIP_RING", "goblet"),
    ("EQUIP_DRESS", "circlet"),
];

/// Talents' ids rise from the attack to the burst, except for Ayaka's, Mona's and Amber's.
const UNORDERED_TALENTS: [[u32; 3]; 3] =
    [[10024, 10018, 10019], [10411, 10412, 10415], [10041, 10032, 10017]];

/// The Traveler's attack comes first, though its id has six digits. So has the Manekins' burst, which comes last.
const TRAVELER_ATTACKS: std::ops::Range<u32> = 100_000..110_000;
const TRAVELERS: [u32; 2] = [10_000_005, 10_000_007];

/// By the last digit of the skill depot.
const TRAVELER_ELEMENTS: [&str; 9] = ["", "", "Pyro", "Hydro", "Anemo", "Cryo", "Geo", "Electro", "Dendro"];

pub(super) fn to_good(
    catalog: &Catalog,
    avatars: Option<&RawValue>,
) -> Result<String, Located<InventoryError>> {
    let avatars: Vec<Value> =
        avatars.and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default();
    if avatars.is_empty() {
        return Err(Located::of_whole(InventoryError::ClosedShowcase));
    }
    let (mut characters, mut weapons, mut artifacts) = (Vec::new(), Vec::new(), Vec::new());
    for avatar in &avatars {
        let key = character_key(catalog, avatar);
        // Every character holds a weapon, so an entry without a key tells that the gear is missing.
        if avatar["equipList"].as_array().is_none_or(Vec::is_empty) {
            weapons.push(json!({"location": key}));
        }
        for item in avatar["equipList"].as_array().into_iter().flatten() {
            if item["weapon"].is_object() {
                weapons.push(weapon(catalog, item, &key));
            } else {
                artifacts.push(artifact(catalog, item, &key));
            }
        }
        let [auto, skill, burst] = talents(&avatar["skillLevelMap"]);
        characters.push(json!({
            "key": key,
            "level": whole(&avatar["propMap"]["4001"]["val"]),
            "ascension": whole(&avatar["propMap"]["1002"]["val"]).unwrap_or_default(),
            "constellation": avatar["talentIdList"].as_array().map_or(0, Vec::len),
            "talent": {"auto": auto, "skill": skill, "burst": burst},
        }));
    }
    let good = json!({
        "format": "GOOD", "version": 2, "source": "Enka.Network",
        "characters": characters, "weapons": weapons, "artifacts": artifacts,
    });
    Ok(good.to_string())
}

fn whole(value: &Value) -> Option<u32> {
    number(value).map(|number| number as u32)
}

fn character_key(catalog: &Catalog, avatar: &Value) -> String {
    let id = whole(&avatar["avatarId"]).unwrap_or_default();
    if TRAVELERS.contains(&id) {
        let element = TRAVELER_ELEMENTS.get(whole(&avatar["skillDepotId"]).unwrap_or_default() as usize % 10);
        return format!("Traveler{}", element.unwrap_or(&""));
    }
    catalog.characters.iter().find(|it| it.id == id).map_or_else(|| id.to_string(), |it| it.key.clone())
}

fn talents(levels: &Value) -> [Option<u32>; 3] {
    let mut ids: Vec<u32> =
        levels.as_object().into_iter().flatten().filter_map(|(id, _)| id.parse().ok()).collect();
    ids.sort_by_number(|&id| id.into());
    ids.sort_by_number(|&id| (!TRAVELER_ATTACKS.contains(&id)).into());
    let listed = UNORDERED_TALENTS.into_iter().find(|order| order.iter().all(|id| ids.contains(id)));
    let ids = listed
        .map_or_else(|| [ids.first(), ids.get(1), ids.last()].map(|id| id.copied()), |order| order.map(Some));
    ids.map(|id| whole(&levels[id?.to_string()]))
}

fn weapon(catalog: &Catalog, item: &Value, location: &str) -> Value {
    let (id, state) = (whole(&item["itemId"]).unwrap_or_default(), &item["weapon"]);
    let refinement = state["affixMap"].as_object().and_then(|affixes| whole(affixes.values().next()?));
    json!({
        "key": catalog.weapons.iter().find(|it| it.id == id).map_or_else(|| id.to_string(), |it| it.key.clone()),
        "level": state["level"],
        "ascension": whole(&state["promoteLevel"]).unwrap_or_default(),
        "refinement": refinement.unwrap_or_default().saturating_add(1),
        "location": location,
        "lock": false,
    })
}

fn artifact(catalog: &Catalog, item: &Value, location: &str) -> Value {
    let flat = &item["flat"];
    let (icon, slot) = (text(&flat["icon"]), text(&flat["equipType"]));
    let set_id = icon.split('_').find_map(|part| part.parse::<u32>().ok());
    let stat = |id: &Value| {
        let id = text(id);
        STAT_KEYS
            .iter()
            .find(|(.., enka)| id.strip_prefix("FIGHT_PROP_") == Some(enka))
            .map_or(id.clone(), |it| it.1.to_owned())
    };
    let substats = flat["reliquarySubstats"].as_array().into_iter().flatten();
    json!({
        "setKey": catalog.sets.iter().find(|set| Some(set.id) == set_id).map_or(&icon, |set| &set.key),
        "slotKey": SLOTS.iter().find(|(enka, _)| *enka == slot).map_or(slot.as_str(), |(_, good)| good),
        "level": whole(&item["reliquary"]["level"]).map(|level| i64::from(level) - 1),
        "rarity": flat["rankLevel"],
        "mainStatKey": stat(&flat["reliquaryMainstat"]["mainPropId"]),
        "location": location,
        "lock": false,
        "substats": substats.map(|line| json!({"key": stat(&line["appendPropId"]), "value": line["statValue"]})).collect::<Value>(),
    })
}
