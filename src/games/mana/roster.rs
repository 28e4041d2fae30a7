//! The player's heroes, troops and teams on the device, and the choice of one of those heroes.

use std::rc::Rc;

use critlab_engine::mana::{Hero, OwnedTroop, Roster, Speed, Teammate};
use critlab_page::browser::storage::{self, Unsaved};
use critlab_page::widgets::{Icon, Item, Picker, SideEffect};
use critlab_present::mana::{hero_settings, own_name, teammate_basics};
use critlab_present::{Language, say};
use yew::prelude::*;

/// It begins with `storage::SETTINGS`, which puts the roster into the export of saved work.
const PREFIX: &str = "settings.mana.";

fn read() -> Roster {
    let mut keys = storage::keys(PREFIX);
    keys.sort_unstable();
    let record = |key: &str| storage::record(key).and_then(Result::ok).unwrap_or_default();
    Roster::read(keys.iter().map(|key| (&key[PREFIX.len()..], record(key))))
}

/// `None` if nothing has changed.
pub fn store(new: &Roster, old: &Roster) -> Option<(Result<(), Unsaved>, SideEffect)> {
    let changes = Some(new.changes(old)).filter(|changes| !changes.is_empty())?;
    let keys: Vec<String> = changes.iter().map(|(key, _)| format!("{PREFIX}{key}")).collect();
    Some(storage::reversibly(&keys, || {
        for (key, (_, record)) in keys.iter().zip(changes) {
            match record {
                Some(record) => storage::set_record(key, record)?,
                None => storage::remove(key),
            }
        }
        Ok(())
    }))
}

/// Read again after Undo, an import, or a change in another tab.
#[hook]
pub fn use_roster() -> Rc<Roster> {
    let news = use_state(|| 0_u32);
    use_effect_with((), {
        let news = news.clone();
        move |()| {
            let listener = storage::watch(PREFIX, move || news.set(*news + 1));
            move || drop(listener)
        }
    });
    use_memo((*news, storage::settings_revision()), |_| read())
}

/// A hero of the roster, with the best troop of their colour.
pub struct Chosen {
    pub mate: Teammate,
    pub speed: Speed,
    pub hero: Hero,
    pub troops: Rc<[OwnedTroop]>,
}

/// Heroes without a speed are not offered.
pub fn picker(choose: Callback<Chosen>, language: Language) -> Html {
    let items = move |()| {
        let roster = read();
        let troops: Rc<[OwnedTroop]> = roster.troops.iter().map(|troop| troop.value).collect();
        let items = roster.heroes.iter().filter_map(|kept| {
            let (mate, speed, troops) = (kept.value.clone(), kept.value.speed?, troops.clone());
            let hero = mate.with_best_of(&troops);
            Some(Item {
                name: own_name(&mate, language),
                detail: format!("{} · {}", teammate_basics(&mate, language), hero_settings(&hero, language)),
                pick: choose.reform(move |()| Chosen {
                    mate: mate.clone(),
                    speed,
                    hero: hero.clone(),
                    troops: troops.clone(),
                }),
                ..Item::default()
            })
        });
        items.collect()
    };
    html! {
        <Picker label={say!(language, "roster-heroes.pick")} picture={Icon::Search} {language} {items}>
            <p class="help">{ say!(language, "roster-heroes.pick-help") }</p>
        </Picker>
    }
}
