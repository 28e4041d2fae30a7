mod build;

use critlab_engine::dnd::Levels;
use critlab_page::Parts;
use critlab_page::widgets::{Binding, Editor, Fold, Range, number_field, slider};
use critlab_present::dnd::{BuildDay, build_names, build_summary, day_summary, stage_summary};
use critlab_present::{Language, say};
use yew::prelude::*;

use crate::rivals::Rivals;

pub fn parts(levels: &Editor<Levels>) -> Parts<Vec<BuildDay>> {
    let (language, level) = (levels.language(), levels.value.level.get());
    let (stage, day) = (levels.part(|it| &mut it.target), levels.part(|it| &mut it.day));
    let stage = move |()| {
        html! {
            <div class="fields">
                <div class="row">
                    { number_field("target-ac", Binding::optional(stage.part(|it| &mut it.ac))) }
                    { number_field("levels-target.saves", Binding::optional(stage.part(|it| &mut it.save))) }
                </div>
                <p class="help">{ say!(language, "levels-target.empty") }</p>
            </div>
        }
    };
    let day = move |()| {
        html! {
            <div class="fields">
                { slider("levels-day.fights", day.part(|it| &mut it.fights), Range::whole(1, 8)) }
                { slider("levels-day.rounds", day.part(|it| &mut it.rounds), Range::whole(1, 10)) }
                { slider("levels-day.rests", day.part(|it| &mut it.short_rests), Range::whole(0, 7)) }
            </div>
        }
    };
    let controls = html! {
        <>
            { slider("levels-level", levels.part(|it| &mut it.level), Range::whole(1, 20)) }
            <Builds levels={levels.adjusted(Levels::follow)} />
            <Fold title={say!(language, "target")} settings={stage_summary(&levels.value, language)} content={stage} />
            <Fold title={say!(language, "levels-day")} settings={day_summary(&levels.value, language)} content={day} />
        </>
    };
    Parts {
        controls,
        details: Some(Callback::from(move |all: Vec<BuildDay>| days(&all, level, language))),
        ..Parts::default()
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    levels: Editor<Levels>,
}

#[component]
fn Builds(Props { levels }: &Props) -> Html {
    let (language, opened) = (levels.language(), use_state_eq(|| Some(0)));
    let rivals = Rivals {
        list: levels.part(|it| &mut it.builds),
        kind: "levels-build",
        names: build_names(&levels.value, language),
        summary: &|build| build_summary(build, language),
        body: &build::controls,
        remark: None,
    };
    rivals.view(&opened)
}

fn days(days: &[BuildDay], level: i32, language: Language) -> Html {
    let days = days.iter().map(|BuildDay { name, fights, sum }| {
        let links = fights.iter().map(|(text, link)| html! { <a class="add" href={link.clone()} aria-label={format!("{name}. {text}")}>{ text }</a> });
        html! { <li><b>{ name }</b><>{ for links }</><span class="help">{ sum }</span></li> }
    });
    let days: Html = days.collect();
    let content = move |()| html! { <ul class="days">{ days.clone() }</ul> };
    html! { <Fold title={say!(language, "levels-fight.heading", level = level)} settings={None::<String>} {content} /> }
}
