use std::cell::RefCell;

use critlab_engine::dnd::{Fight, FightOption, Side, Turn};
use critlab_page::Parts;
use critlab_page::widgets::{Editor, Range, name_field, segmented, select, slider, tabs, toggle};
use critlab_present::dnd::{fight_option_names, fight_option_summary};
use critlab_present::say;
use yew::prelude::*;

use crate::monster_attacks::attack_picker;
use crate::rivals::Rivals;
use crate::turn::{self, Setting};

thread_local! {
    /// The fight of the side that is not shown, as it was left.
    static OTHER_SIDE: RefCell<Option<Fight>> = RefCell::default();
}

/// The player's attacks are not the monster's, so each side keeps a fight of its own.
fn change_sides(fight: &mut Fight, side: Side) {
    if side != fight.side {
        let left = OTHER_SIDE.replace(Some(fight.clone())).filter(|left| left.side == side);
        *fight = left.unwrap_or_else(|| Fight {
            chart: fight.chart,
            rulings: fight.rulings.clone(),
            ..Fight::sample(side)
        });
    }
}

pub fn parts(fight: &Editor<Fight>) -> Parts {
    let (language, side, fight) =
        (fight.language(), fight.derived(fight.value.side, change_sides), fight.adjusted(Fight::follow));
    let is_defence = fight.value.side == Side::Defence;
    let stays_prone = toggle("fight-stays-prone", &fight.part(|it| &mut it.stays_prone));
    let controls = html! {
        <>
            { segmented("fight-side", "fight-side", &side) }
            { turn::target(fight.part(|it| &mut it.target), if is_defence { "fight-me" } else { "target" }) }
            <div class="target">
                <div class="row">
                    { slider("fight-rounds", fight.part(|it| &mut it.rounds), Range::whole(1, 10)) }
                    if !is_defence || fight.value.targets.get() > 1 { { slider("fight-targets", fight.part(|it| &mut it.targets), Range::whole(1, 8)) } }
                </div>
            </div>
            if is_defence { { attack_picker(fight.part(|it| &mut it.options)) } }
            <Options fight={fight.clone()} />
            { turn::rulings(fight.part(|it| &mut it.rulings), stays_prone, fight.value.stays_prone.then(|| say!(language, "fight-stays-prone.summary"))) }
        </>
    };
    Parts { controls, chart_switch: tabs("fight-chart", &fight.part(|it| &mut it.chart)), ..Parts::default() }
}

#[derive(Properties, PartialEq)]
struct Props {
    fight: Editor<Fight>,
}

#[component]
fn Options(Props { fight }: &Props) -> Html {
    let (language, shown, opened) = (fight.language(), &*fight.value, use_state_eq(|| Some(0)));
    let rivals = Rivals {
        list: fight.part(|it| &mut it.options),
        kind: "option",
        names: fight_option_names(shown, language),
        summary: &|option| fight_option_summary(option, shown.dialect, language),
        body: &|editor, name| option(editor, shown, name),
        remark: shown.compares_plays().then_some("fight-twin"),
    };
    rivals.view(&opened)
}

fn option(option: &Editor<FightOption>, fight: &Fight, shown_name: String) -> Html {
    let (language, shown) = (option.language(), &*option.value);
    let usual =
        option.derived(shown.usual_round(), |it, turn: Turn| (it.steps, it.rules) = (turn.steps, turn.rules));
    let setup = option.derived(shown.setup_round(), |it, turn: Turn| it.setup = turn.steps).within("setup");
    let has_setup = option
        .derived(shown.has_setup, |it, has_setup| (it.has_setup, it.setup) = (has_setup, Default::default()));
    let setting =
        |turn| Setting { in_play: fight.in_play(turn), edition: fight.rulings.edition, is_fight: true };
    html! {
        <>
            if shown.has_setup {
                <div class="steps" role="group" aria-label={say!(language, "fight-setup.first")}>
                    <h3>{ say!(language, "fight-setup.first") }</h3>
                    { turn::steps(&setup, setting(&setup.value)) }
                </div>
                <h3>{ say!(language, "fight-setup.later") }</h3>
            }
            { turn::steps(&usual, setting(&usual.value)) }
            { turn::rules(usual.part(|it| &mut it.rules), setting(&usual.value), None) }
            { turn::resources(&option.part(|it| &mut it.resources), &shown.spends()) }
            if shown.has_choices() { { select("fight-play", "fight-play", &option.part(|it| &mut it.play)) } }
            <div>
                { toggle("fight-setup", &has_setup) }
                { toggle("fight-opening", &option.part(|it| &mut it.opening_bonus_action)) }
            </div>
            { name_field("option-name", option.part(|it| &mut it.name), shown_name) }
        </>
    }
}
