//! Dialogs in which Esc goes up one level.

use std::rc::Rc;

use super::{Dialog, Form, Pick, Then};

impl Dialog {
    /// Has Esc lead from each list or form that follows from this one to the one before, and from
    /// this one to `back`. Once something has been played or saved, there is no way back.
    pub fn with_levels(self, back: Option<Then<()>>) -> Self {
        match self {
            Self::Pick(pick) => Self::Pick(pick_with_levels(Pick { back, ..pick })),
            Self::Form(form) => Self::Form(form_with_levels(Form { back, ..form })),
            Self::Run(commands, Some(later)) if commands.is_empty() => {
                Self::later(move |scene| later(scene, &()).with_levels(back.clone()))
            }
            other => other,
        }
    }
}

fn pick_with_levels(pick: Pick) -> Pick {
    let own = pick.clone();
    let then: Then<_> = Rc::new(move |scene, picked: &super::Picked| {
        let left = Pick { first: picked.index.unwrap_or(0), ..own.clone() };
        let back: Then<()> = Rc::new(move |_, ()| pick_with_levels(left.clone()).into());
        (own.then)(scene, picked).with_levels(Some(back))
    });
    Pick { then, ..pick }
}

fn form_with_levels(form: Form) -> Form {
    let own = form.clone();
    let then: Then<_> = Rc::new(move |scene, filled: &super::Filled| {
        let mut left = own.clone();
        for (id, text) in filled.0.first().map_or(&[][..], |answers| &answers.0) {
            left = left.holding(id, text);
        }
        let back: Then<()> = Rc::new(move |_, ()| form_with_levels(left.clone()).into());
        (own.then)(scene, filled).with_levels(Some(back))
    });
    Form { then, ..form }
}
