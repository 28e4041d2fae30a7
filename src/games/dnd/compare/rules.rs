//! The rules on a step or on a whole turn, and the picker that adds them.

use critlab_engine::dice::{DamageType, Dialect, DiceText};
use critlab_engine::dnd::{Rule, RuleId, Rules, StepKind};
use critlab_engine::field::Choice;
use critlab_page::widgets::{
    Binding, Editor, Icon, Item, Picker, icon_button, number_field, segmented, select_among,
};
use critlab_present::dnd::rule_label;
use critlab_present::{Language, say};
use yew::prelude::*;

use crate::dice_field::dice_field;

#[derive(Clone)]
pub enum Scope {
    Step(StepKind),
    Turn(Vec<StepKind>),
}

impl Scope {
    fn is_affected_by(&self, id: RuleId) -> bool {
        match self {
            Self::Step(kind) => id.works_on(*kind),
            Self::Turn(kinds) => kinds.iter().any(|&kind| id.works_on(kind)),
        }
    }
}

pub fn rules(list: Editor<Rules>, scope: Scope, dialect: &Editor<Dialect>) -> Html {
    let language = list.language();
    let rows = (0..list.value.len()).map(|index| rule(&list, index, &scope, dialect)).collect::<Html>();
    let label = say!(language, if matches!(scope, Scope::Step(_)) { "rules-add" } else { "rules-add-turn" });
    let can_add = list.value.can_grow() && !matches!(&scope, Scope::Turn(kinds) if kinds.is_empty());
    html! {
        <div class="rules">
            <ul>{ rows }</ul>
            if can_add { <Picker {label} {language} items={move |()| offers(&list, &scope)} /> }
        </div>
    }
}

fn offers(list: &Editor<Rules>, scope: &Scope) -> Vec<Item> {
    let language = list.language();
    let is_offered = |id: &RuleId| {
        scope.is_affected_by(*id)
            && (matches!(scope, Scope::Step(_)) || id.suits_a_whole_turn())
            && (id.stacks() || list.value.iter().all(|rule| rule.id() != *id))
    };
    let items = RuleId::all().into_iter().filter(is_offered).map(|id| {
        // Russian players often know a feat by its English name or its initials, and `abroad` has those.
        let names =
            ["short", "abroad"].map(|name| language.try_message(&format!("rule-{}.{name}", id.id()), &[]));
        Item {
            name: rule_label(id, language),
            detail: help(id, language),
            group: say!(language, format!("rule-group-{}", id.group())),
            aliases: names.map(Option::unwrap_or_default).join(" "),
            pick: list.change(move |list, ()| list.push(Rule::new(id))),
        }
    });
    items.collect()
}

fn help(id: RuleId, language: Language) -> String {
    say!(language, format!("rule-{}.help", id.id()))
}

fn rule(list: &Editor<Rules>, index: usize, scope: &Scope, dialect: &Editor<Dialect>) -> Html {
    let language = list.language();
    let rule = list.part(move |list| &mut list[index]);
    let (id, remove) = (rule.value.id(), list.change(move |list, ()| list.remove(index)));
    let name = rule_label(id, language);
    html! {
        <li class="rule removable" key={format!("{index}/{}", id.id())}>
            <div role="group" aria-label={name.clone()}>
                <b>{ &name }</b>
                if scope.is_affected_by(id) {
                    <p class="help">{ help(id, language) }</p>
                } else {
                    <p class="error">{ say!(language, "rule-idle") }</p>
                }
                <div class="row damage">{ value(&rule, dialect) }if id.takes_a_type() { { damage_type(&rule) } }</div>
                if id.is_once_a_turn() { { segmented("spend", "spend", &rule.part(|it| &mut it.spend)) } }
            </div>
            { icon_button(Icon::Close, say!(language, "remove", name = name.as_str()), Some(remove)) }
        </li>
    }
}

fn value(rule: &Editor<Rule>, dialect: &Editor<Dialect>) -> Html {
    let Some((parameter, shown)) = rule.value.id().parameter().zip(rule.value.shown_value()) else {
        return html! {};
    };
    let editor = rule.derived(shown, |rule, value| rule.value = Some(value));
    if parameter.range.is_none() {
        return dice_field(say!(rule.language(), "rule-dice"), editor, dialect);
    }
    let read = |text: &str| parameter.read_number(text).map(|number| DiceText::fitted(&number.to_string()));
    number_field(&format!("rule-{}.value", rule.value.id().id()), Binding::new(editor, read))
}

fn damage_type(rule: &Editor<Rule>) -> Html {
    let language = rule.language();
    let kinds = DamageType::all().into_iter().map(|kind| (Some(kind), language.term("damage", kind)));
    let choices = [(None, say!(language, "rule-own-type"))].into_iter().chain(kinds).collect();
    select_among("step-type", choices, &rule.part(|it| &mut it.damage_type))
}
