//! What a link can name in today's data, and what it gets for the things that it leaves out.

use critlab_engine::dnd::RuleId;
use critlab_engine::field::{Choice, Spelled};
use critlab_engine::genshin::{Catalog, Character, Loadout, Source};
use critlab_engine::{Report, Scenario, mana};

use crate::pins::{Content, Facts};

pub fn content() -> Content {
    let catalog = Catalog::get().unwrap();
    let mut content = genshin_ids(catalog);
    for character in &catalog.characters {
        content.get_mut(&format!("character {}", character.key)).unwrap().extend(default_build(character));
    }
    content.extend(dnd_rules());
    content.extend(mana_ids());
    content
}

pub fn genshin_ids(catalog: &Catalog) -> Content {
    let characters = catalog.characters.iter().map(|character| {
        let hits = character.hits.iter().map(|hit| (hit.id.clone(), String::new()));
        let facts = hits.chain(character.kit.iter().flat_map(conditions));
        (format!("character {}", character.key), facts.collect())
    });
    let weapons = catalog.weapons.iter().map(|it| (format!("weapon {}", it.key), conditions(&it.passive)));
    let sets = catalog.sets.iter().map(|it| (format!("set {}", it.key), conditions(&it.bonus)));
    let team = catalog.team.iter().map(|it| (format!("team {}", it.key), conditions(&it.buff)));
    characters.chain(weapons).chain(sets).chain(team).collect()
}

/// A choice's options stand for its `max`, which lets it grow at its end. They have no ids, only names.
fn conditions(source: &Source) -> Facts {
    let mut facts = Facts::new();
    for condition in &source.conditions {
        let name = format!("condition {}", condition.id);
        for (option, value) in condition.options.iter().zip(1..) {
            facts.insert(format!("{name} {value}"), option.en.clone());
        }
        let range =
            if condition.options.is_empty() { format!("max {}", condition.max) } else { "choice".into() };
        facts.insert(name, format!("{range}, usual {}", condition.usual));
    }
    facts
}

fn default_build(character: &Character) -> Facts {
    let link = format!("#/genshin/builds?v=2&builds.0.character={}", character.key);
    let damage = match scenario(&link).evaluate() {
        Ok(Report::Builds(report)) => format!("{:.4}", report.builds[0].fit.value),
        refusal => format!("{refusal:?}"),
    };
    let mut facts = Facts::from([("damage".into(), damage), ("rotation".into(), rotation(&link))]);
    // A kit's rotation may have hits that the link above leaves locked.
    if character.kit.is_some() {
        facts.insert("rotation at C6".into(), rotation(&format!("{link}&builds.0.constellation=6")));
    }
    facts
}

fn scenario(link: &str) -> Scenario {
    let opened = Scenario::from_link(link).unwrap();
    assert_eq!(opened.problems, [], "{link}");
    opened.scenario
}

fn rotation(link: &str) -> String {
    let Scenario::Builds(view) = scenario(link) else { unreachable!() };
    let actions = Loadout::lenient(&view.builds[0]).unwrap().rotation().into_iter().map(|action| {
        let reaction = action.reaction.map(|reaction| format!(" {}", reaction.id())).unwrap_or_default();
        format!("{} {}{reaction}", action.count.text(), action.hit.as_str())
    });
    actions.collect::<Vec<_>>().join(", ")
}

fn dnd_rules() -> Content {
    let rules = RuleId::all().into_iter().map(|rule| {
        let default = rule.parameter().map_or("none", |parameter| parameter.default);
        (format!("dnd rule {}", rule.id()), Facts::from([("default".into(), default.into())]))
    });
    rules.collect()
}

fn mana_ids() -> Content {
    fn ids<T: Choice>(list: &str) -> (String, Facts) {
        (format!("mana {list}"), T::all().into_iter().map(|it| (it.id().into(), String::new())).collect())
    }
    Content::from([
        ids::<mana::Speed>("speeds"),
        ids::<mana::Troop>("troops"),
        ids::<mana::Class>("classes"),
        ids::<mana::Family>("families"),
        ids::<mana::Preset>("events"),
        ids::<mana::Colour>("colours"),
        ids::<mana::Unit>("units"),
        ids::<mana::Reading>("readings"),
        ids::<mana::Luck>("luck"),
        ids::<mana::Side>("sides"),
        ids::<mana::BattleChart>("charts"),
        ids::<mana::BreakpointsTab>("tabs"),
    ])
}
