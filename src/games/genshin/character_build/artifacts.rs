//! Sets, main stats and substats.

use critlab_engine::field::{Choice, Decimal};
use critlab_engine::genshin::{
    Budget, Build, Catalog, Giver, Loadout, Main, Quantity, Set, Slot, Stat, SubstatMode,
};
use critlab_page::widgets::{
    Binding, Editor, Fold, Item, Label, Picker, Range, number_field, removable, select, select_among, slider,
};
use critlab_present::genshin::gear_facts;
use critlab_present::say;
use yew::prelude::*;

use super::common::{number_fields, section};
use super::effects;

pub fn controls(build: &Editor<Build>, loadout: &Loadout, under_er: Html) -> Html {
    let language = build.language();
    let mains = Slot::VARIABLE.into_iter().enumerate().map(|(place, slot)| {
        let name = |main: Main| match main {
            Main::Stat(stat) => language.short_stat(stat),
            _ => language.term("main", main),
        };
        let main = build.derived(build.value.mains()[place], move |build, main| {
            *build.mains_mut()[place] = main;
            *build.main_value_mut(slot) = None;
        });
        select_among(
            &format!("slot-{}", slot.id()),
            Main::of(slot).into_iter().map(|main| (main, name(main))).collect(),
            &main,
        )
    });
    let has_freedom =
        build.value.substats == SubstatMode::Budget || build.value.mains().contains(&Main::Best);
    let more = {
        let build = build.clone();
        move |()| more(&build)
    };
    let settings = Some(gear_facts(&build.value, language).join(", ")).filter(|facts| !facts.is_empty());
    let settings = settings.unwrap_or_else(|| say!(language, "build-more.usual"));
    let content = html! {
        <>
            { sets(build, loadout) }
            <div class="row">{ for mains }</div>
            { substats(build) }
            if has_freedom || build.value.least_er() > 100.0 { { least_er(build, build.value.least_er()) }{ under_er } }
            <Fold title={say!(language, "build-more")} {settings} content={more} />
        </>
    };
    section(say!(language, "build-artifacts"), content)
}

/// `shown` is the minimum in force, which may be the character's usual one.
pub fn least_er(build: &Editor<Build>, shown: f64) -> Html {
    let least = build.derived(Decimal::nearest(shown), |build, least| build.min_er = least);
    slider("build-min-er", least, Range::percent(100, 300, 5.0))
}

fn sets(build: &Editor<Build>, loadout: &Loadout) -> Html {
    let (language, worn) = (build.language(), build.part(|it| &mut it.sets));
    let cards = worn.value.iter().enumerate().map(|(place, one)| {
        let set = Catalog::get().and_then(|catalog| catalog.set(one.key.as_str()).ok());
        let giver = set.map(|set| Giver::set(set, one.pieces.count()));
        let content = html! {
            <>
                if worn.value.len() == 1 { { select("set-pieces", "set-pieces", &worn.part(|it| &mut it[0].pieces)) } }
                if let Some(giver) = giver { { effects::controls(build, loadout, giver) } }
            </>
        };
        let name = giver.map_or_else(|| one.key.as_str().to_owned(), |giver| language.giver_name(giver));
        removable(name, Html::default(), worn.remover(place), content, language)
    });
    let cards: Html = cards.collect();
    let items = {
        let build = build.clone();
        move |()| set_items(&build, |_| true, |set| build.change(move |build, ()| build.add_set(set)))
    };
    html! {
        <div class="group">
            { cards }
            if worn.value.can_grow() { <Picker label={say!(language, "build-add-set")} {language} {items} /> }
        </div>
    }
}

pub fn set_items(
    build: &Editor<Build>,
    is_offered: impl Fn(&Set) -> bool,
    pick: impl Fn(&'static Set) -> Callback<()>,
) -> Vec<Item> {
    let (language, Some(loadout)) = (build.language(), Loadout::lenient(&build.value)) else {
        return Vec::new();
    };
    let mut all: Vec<_> =
        Catalog::get().into_iter().flat_map(|catalog| &catalog.sets).filter(|set| is_offered(set)).collect();
    all.sort_by_cached_key(|set| (-set.rarities.iter().max().unwrap_or(&5), language.name(&set.name)));
    let items = all.into_iter().map(|set| Item {
        name: language.name(&set.name),
        detail: effects::summary(&loadout, Giver::set(set, 4), language),
        group: format!("{}★", set.rarities.iter().max().unwrap_or(&5)),
        aliases: set.name.both(),
        pick: pick(set),
        ..Item::default()
    });
    items.collect()
}

fn substats(build: &Editor<Build>) -> Html {
    let (language, mode) = (build.language(), build.value.substats);
    let field = |stat: Stat| {
        let (label, build) =
            (Label::Text(language.short_stat(stat)), build.clone().within(&[mode.id(), stat.id()].concat()));
        if mode == SubstatMode::Values {
            return number_field(label, build.part(move |it| &mut it.values[stat]));
        }
        let whole = build.value.clone();
        let rolls = Binding::checked(build.part(move |it| &mut it.rolls[stat]), move |&rolls| {
            let mut changed = (*whole).clone();
            changed.rolls[stat] = rolls;
            changed.validate_rolls(stat)
        });
        number_field(label, rolls)
    };
    html! {
        <div class="group" key={mode.id()}>
            { select("build-substats", "substats", &build.part(|it| &mut it.substats)) }
            if let Some(help) = language.try_message(&format!("substats-{}.help", mode.id()), &[]) { <p class="help">{ help }</p> }
            if matches!(mode, SubstatMode::Rolls | SubstatMode::Values) {
                <div class="grid five">{ for Stat::SUBSTATS.map(field) }</div>
            }
        </div>
    }
}

fn more(build: &Editor<Build>) -> Html {
    let language = build.language();
    let mains = [Main::Stat(Stat::Hp), Main::Stat(Stat::Atk)].into_iter().chain(build.value.mains());
    let values = Slot::ALL.into_iter().zip(mains).filter_map(|(slot, main)| {
        let Main::Stat(stat) = main else { return None };
        let shown = Quantity::nearest(build.value.main_value(slot, stat));
        let value = build.derived(shown, move |build, value| *build.main_value_mut(slot) = Some(value));
        Some(number_field(&format!("slot-{}", slot.id()), value))
    });
    html! {
        <div class="group">
            if build.value.substats == SubstatMode::Budget { { budget(&build.part(|it| &mut it.budget)) } }
            <p class="help">{ say!(language, "build-more.values") }</p>
            <div class="grid five">{ for values }</div>
        </div>
    }
}

fn budget(budget: &Editor<Budget>) -> Html {
    let (for_free, for_each) = ((*budget.value).clone(), (*budget.value).clone());
    let free = Binding::checked(budget.part(|it| &mut it.free), move |&free| {
        Budget { free, ..for_free.clone() }.validate()
    });
    let each = Binding::checked(budget.part(|it| &mut it.each), move |&each| {
        Budget { each, ..for_each.clone() }.validate()
    });
    html! {
        <>
            { slider("budget-free", free, Range::whole(0, 25)) }
            <div class="grid">
                { number_field("budget-each", each) }
                { for number_fields!(budget; "budget-cap" => cap, "budget-penalty" => penalty) }
            </div>
        </>
    }
}
